"""The hex map: its grid, what lies in a hex, and crossing it."""
