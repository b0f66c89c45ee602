"""Conflicts: two teams, and three actions at a time, scripted in secret."""
