"""The powers of the land, and how they get on between sessions."""
