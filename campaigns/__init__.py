"""Campaigns, seats, the one door for changes, the log and live updates. It knows no game."""
