"""The features that make up hoards."""

from sheets.mausritter.gm.hoards import preparing, taking

# On the party page, revealed hoards stand above hidden ones.
FEATURES = [taking.FEATURE, preparing.FEATURE]
