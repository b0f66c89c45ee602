"""The rules of HM, a playtest ruleset. They cover only what its designer's notes settle."""
