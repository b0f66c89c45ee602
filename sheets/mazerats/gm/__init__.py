"""The GM's side of Maze Rats: the hazard die, rests and The Hat."""
