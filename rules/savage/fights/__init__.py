"""A fight: the animals in it, the cards that order it, and the blows between the sides."""
