"""The GM asks for a save, and the players answer."""
