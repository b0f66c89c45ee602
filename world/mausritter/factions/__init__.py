"""Factions, and their goals."""
