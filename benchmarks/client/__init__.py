"""A light stand-in for the browsers at a table."""
