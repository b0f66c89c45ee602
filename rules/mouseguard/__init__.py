"""Mouse Guard, after an unofficial abridgment. Names and numbers are its; the words are ours."""
