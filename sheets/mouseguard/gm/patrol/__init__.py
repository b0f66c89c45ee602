"""The two turns, the end of a session, the seasons and their weather, and winter."""
