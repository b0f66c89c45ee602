"""A small campaign to look round."""
