"""The features that make up fights."""

from sheets.mausritter.gm.fights import attacks, bestiary, foes, morale, rounds, starting

FEATURES = [
    starting.FEATURE,
    rounds.FEATURE,
    attacks.FEATURE,
    foes.FEATURE,
    morale.FEATURE,
    bestiary.FEATURE,
]
