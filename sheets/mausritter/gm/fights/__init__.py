"""Fights, and the creatures in them."""
