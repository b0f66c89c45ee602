"""Creatures, and what passes between them and the party in a fight."""
