"""Mausritter's files and printed sheets."""
