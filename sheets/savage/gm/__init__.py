"""The GM's side of Savage Mouse Guard: the party, bennies, fights, animals and the demo."""
