"""Treasure: what a hoard holds, and how it is shared out."""
