"""What every character has, whatever the game. Each game has a folder of its own here."""
