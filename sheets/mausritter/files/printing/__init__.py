"""Mausritter on paper: the way to it, and cards to cut out."""
