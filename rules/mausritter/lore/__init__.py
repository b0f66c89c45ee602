"""Generators of places, people and adventures, and the GM's own tables."""
