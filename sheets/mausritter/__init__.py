"""Mausritter's sheets: mice, followers, their cards and the party view."""
