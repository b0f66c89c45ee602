"""The database as a host meets it: its locks, version, password and outages."""
