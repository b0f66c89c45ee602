"""What the game lists. Keys are stored, so they are permanent. The descriptions are ours."""
