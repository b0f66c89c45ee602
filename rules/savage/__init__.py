"""The rules of Savage Mouse Guard, an unofficial setting for Savage Worlds."""
