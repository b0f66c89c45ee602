"""The patrol's year: turns, sessions and their rewards, weather, and winter."""
