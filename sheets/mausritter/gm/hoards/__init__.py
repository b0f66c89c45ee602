"""Treasure that waits to be found."""
