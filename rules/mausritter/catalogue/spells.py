"""The fifteen spells, in the order of their 2d8 table."""

from rules.mausritter.cards import Face, Kind


def _spell(name: str, note: str) -> Face:
    key = "spell-" + name.lower().replace(" ", "-")
    return Face(key, name, Kind.SPELL, key, note=note)


SPELLS = (
    _spell("Fireball", 'A blast up to 24" away: SUM + DICE damage to everyone within 6" of it.'),
    _spell("Heal", "One creature regains SUM STR and is no longer Injured."),
    _spell("Magic Missile", "One creature that you can see takes SUM + DICE damage."),
    _spell("Fear", "DICE creatures become Frightened."),
    _spell("Darkness", 'No light enters a globe SUM × 2" across, for DICE Turns.'),
    _spell("Restore", "DICE + 1 creatures each stop being Exhausted or Frightened."),
    _spell("Be Understood", "For DICE Turns, DICE creatures not of your kind grasp what you mean."),
    _spell("Ghost Beetle", "A phantom beetle bears 6 slots of load for DICE × 6 Turns."),
    _spell("Light", "Stuns DICE creatures that fail a WIL save, or glows like a torch SUM Turns."),
    _spell("Invisible Ring", 'An unseen barrier, a ring of DICE × 6", holds fast for DICE Turns.'),
    _spell("Knock", "Forces a door or a lid, as a save with STR 10 + DICE × 4 would."),
    _spell("Grease", 'DICE × 6" of ground turns slick and will burn. Standing takes a DEX save.'),
    _spell("Grow", "For 1 Turn, one creature is DICE + 1 times as large."),
    _spell("Invisibility", "One creature is unseen for DICE Turns, less 1 each time it moves."),
    _spell("Catnip", "For DICE Turns, no cat can resist the object that you choose."),
)
