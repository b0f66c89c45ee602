"""A patrol to look round, stopped in the middle of a conflict."""
