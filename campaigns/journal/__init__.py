"""The journal, and the game sessions that it recaps."""
