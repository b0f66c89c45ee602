"""Mausritter's share of a campaign file."""
