"""Mouse Guard's rules. Names and numbers follow an unofficial abridgment; the wording is ours."""
