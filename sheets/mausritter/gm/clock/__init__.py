"""The clock, and what passing time does to the party."""
