"""The hex map, and travel across it."""
