"""Dice and the games' rules: pure functions over frozen values."""
