"""What a file of Savage Mouse Guard may hold."""
