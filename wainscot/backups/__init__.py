"""Backing up and restoring. A backup is one SQLite file, whichever database it is of."""
