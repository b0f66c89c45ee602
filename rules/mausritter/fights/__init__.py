"""Creatures, and the rules for fighting them."""
