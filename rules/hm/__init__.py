"""HM, a playtest ruleset: what a designer's notebook settles, and no more."""
