"""Backing up and restoring a SQLite database. PostgreSQL has its own tools for that."""
