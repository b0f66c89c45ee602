"""Mouse Guard at the table: conflicts, the patrol's year, and a demo."""
