"""Savage Mouse Guard's pages and actions, with a module for each feature. `game.py` lists them."""
