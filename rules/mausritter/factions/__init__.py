"""Factions, which work towards their goals between sessions."""
