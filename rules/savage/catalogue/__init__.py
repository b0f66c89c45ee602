"""Edges, Hindrances, gear and animals. Keys are stored, so are permanent. The wording is ours."""
