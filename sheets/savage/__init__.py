"""The sheets of Savage Mouse Guard."""
