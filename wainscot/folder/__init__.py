"""The data folder: what is in it, where it is, and whose it is."""

DATABASE_FILE = "wainscot.sqlite3"
KEY_FILE = "secret-key"
BACKUPS = "backups"
# What Wainscot notes for itself. It can do without any of these.
CLOCK_FILE = "last-running"
UNFINISHED_FILE = "unfinished"
ON_POSTGRESQL_FILE = "on-postgresql"
SET_ASIDE_FILE = "set-aside.json"
