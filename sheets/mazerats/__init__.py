"""The sheets of Maze Rats."""
