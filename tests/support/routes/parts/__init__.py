"""Each part of the GM's screen has its `ROUTES`, and a `furnish` that gives them work to do."""
