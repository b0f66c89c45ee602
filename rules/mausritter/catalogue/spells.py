"""The fifteen spells, in the order of their 2d8 table. Casting fills in DICE and SUM."""

from rules.mausritter.cards import Face, Kind


def _spell(name: str, effect: str, recharge: str) -> Face:
    key = "spell-" + name.lower().replace(" ", "-")
    return Face(key, name, Kind.SPELL, key, note=effect, recharge=recharge)


SPELLS = (
    _spell(
        "Fireball",
        'A blast up to 24" away: SUM + DICE damage to everyone within 6" of it.',
        "It must lie deep in a great blaze for three days and three nights.",
    ),
    _spell(
        "Heal",
        "One creature regains SUM STR and is no longer Injured.",
        "It must be wetted with your own blood, which costs you d6 STR.",
    ),
    _spell(
        "Magic Missile",
        "One creature that you can see takes SUM + DICE damage.",
        "It must fall 30ft or more, and be touched before a Turn has passed.",
    ),
    _spell(
        "Fear",
        "You make DICE creatures Frightened.",
        "An enemy must make you Frightened while you have it with you.",
    ),
    _spell(
        "Darkness",
        'No light enters a globe SUM × 2" across, for DICE Turns.',
        "It must lie bare for three days where no light comes.",
    ),
    _spell(
        "Restore",
        "DICE + 1 creatures each stop being Exhausted or Frightened.",
        "It must spend three days under the earth of a quiet meadow or riverside.",
    ),
    _spell(
        "Be Understood",
        "For DICE Turns, you get through to DICE creatures not of your kind.",
        "It must be made a gift, with nothing asked, to a creature not of your kind.",
    ),
    _spell(
        "Ghost Beetle",
        "A phantom beetle bears 6 slots of load for DICE × 6 Turns.",
        "It must spend three nights in the ground where beetles bury their dead.",
    ),
    _spell(
        "Light",
        "Stuns DICE creatures on a failed WIL save, or sheds torchlight for SUM Turns.",
        "For three days, the sun’s first ray and its last must both fall on it.",
    ),
    _spell(
        "Invisible Ring",
        'An unseen barrier, a ring of DICE × 6", holds fast for DICE Turns.',
        "It must go through a hoop of iron as wide as its last ring. The hoop is lost.",
    ),
    _spell(
        "Knock",
        "Forces a door or a lid, as a save with STR 10 + DICE × 4 would.",
        "It must stay three days in the innermost of three nested, locked boxes.",
    ),
    _spell(
        "Grease",
        'DICE × 6" of ground turns slick and will burn. Standing takes a DEX save.',
        "It must be smeared with the fat of a beast, and kept until that rots.",
    ),
    _spell(
        "Grow",
        "For 1 Turn, one creature is DICE + 1 times as large.",
        "It must spend three days at the very top of a tall tree.",
    ),
    _spell(
        "Invisibility",
        "One creature is unseen for DICE Turns, less 1 each time it moves.",
        "You must hold it for a whole day with your eyes shut.",
    ),
    _spell(
        "Catnip",
        "For DICE Turns, no cat can resist the object that you choose.",
        "A cat must get from you a present that it really wants.",
    ),
)
