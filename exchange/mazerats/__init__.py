"""Maze Rats in a campaign's file."""
