"""What every game must do. Its `tests/support/KEY/routes.py` says how to play it:

CREATION  what to type into the form that makes a character, besides its name
ACT       a `Route` by which a player changes their `character`, with no dice
ROUTES    a row for each route that is the game's own
furnish   takes a `GameWorld`, readies it for those routes, and returns any more `parts`
"""
