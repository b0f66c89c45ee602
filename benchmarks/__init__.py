"""`python3 run.py benchmark`. docs/speed.md has the method."""
