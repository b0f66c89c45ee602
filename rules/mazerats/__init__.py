"""Maze Rats, as one table's house rules have it."""
