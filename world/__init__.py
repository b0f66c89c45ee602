"""The GM's side of the table."""
