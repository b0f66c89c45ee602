"""The forms of the sheet."""
