"""The GM’s side of Savage Mouse Guard: fights, bennies and XP."""
