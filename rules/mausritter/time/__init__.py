"""Time, and what its passing does."""
