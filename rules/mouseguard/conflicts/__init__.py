"""Conflicts: two teams script three actions in secret, and wear down each other's disposition."""
