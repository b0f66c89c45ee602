"""Songs, ghostly powers and spells. Keys are stored with foes, so they are permanent."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.dice import Dice
from rules.mausritter.casting import fill_in
from rules.mausritter.hoards.treasures import SPELL
from rules.mausritter.scores import Stat
from rules.outcomes import Event
from rules.tables import Table

MOST_SPELLS = 6
MOST_SPELL_DICE = 3


@dataclass(frozen=True)
class Power:
    key: str
    name: str
    # SUM stands for a roll of `die`, as it does on a spell's card.
    effect: str
    die: int = 0
    is_spell: bool = False
    # The save that it asks of the whole party, and the condition for those who fail.
    save: Stat | None = None
    penalty: str = ""


SONGS = Table.of(
    "Crow songs",
    Power("dawn", "Song of Dawn", "Light bursts out, too fierce to look at."),
    Power(
        "sorrow",
        "Song of Sorrow",
        "Each listener passes a WIL save or is Frightened.",
        save=Stat.WIL,
        penalty="frightened",
    ),
    Power("sight", "Song of Sight", "It hints, in riddles, at something yet to come."),
    Power("wind", "Song of Wind", "A gale bowls over whoever fails a STR save.", save=Stat.STR),
    Power("past", "Song of the Past", "A scene from the listeners’ own history plays again."),
    Power("truth", "Song of Truth", "Until the last note, no listener can speak falsely."),
)
HAUNTINGS = Table.of(
    "Ghostly powers",
    Power("shimmer", "Shimmer", "False doubles flicker beside it: SUM of them.", 3),
    Power("poltergeist", "Poltergeist", 'Someone or something is hurled SUM × 6".', 6),
    Power("entrap", "Entrap", "One victim spends a Round among the dead."),
    Power("doom", "Doom", "One victim sees its own end, and is Frightened."),
    Power("rot", "Rot", "Every ration that one victim carries turns to mould."),
    Power("incorporeal", "Incorporeal", "It sinks into the stone, and rises somewhere else."),
)
BLINK = Power("blink", "Blink", 'It winks out, and is back SUM × 10" away.', 6)

_SPELLS = Table(
    SPELL.title,
    SPELL.number,
    SPELL.sides,
    {
        totals: Power(face.key, face.name, face.note, 6, is_spell=True)
        for totals, face in SPELL.rows.items()
    },
)
_TABLES = (SONGS, HAUNTINGS, _SPELLS)

POWERS = {BLINK.key: BLINK} | {p.key: p for table in _TABLES for p in table.rows.values()}


def _learn(table: Table[Power], known: Sequence[Power], dice: Dice) -> tuple[Power, ...]:
    """Add a power from the table, rolling again for one that is known already."""
    while (power := table.roll(dice)) in known:
        pass
    return (*known, power)


def with_spells(known: Sequence[Power], number: int, dice: Dice) -> tuple[Power, ...]:
    """Spells are rolled or forgotten until there are this many."""
    spells = tuple(power for power in known if power.is_spell)[:number]
    while len(spells) < number:
        spells = _learn(_SPELLS, spells, dice)
    return (*(power for power in known if not power.is_spell), *spells)


def reroll(known: Sequence[Power], dice: Dice) -> tuple[Power, ...]:
    """Each is rolled afresh on the table that it came from, if it came from one."""
    fresh: tuple[Power, ...] = ()
    for power in known:
        table = next((table for table in _TABLES if power in table.rows.values()), None)
        fresh = _learn(table, fresh, dice) if table else (*fresh, power)
    return fresh


@dataclass(frozen=True)
class PowerUsed(Event):
    kind = "power_used"

    who: str
    power: str
    faces: tuple[int, ...]
    effect: str


def use(who: str, power: Power, spell_dice: int, dice: Dice) -> PowerUsed:
    """A creature's spell marks no usage, and cannot be miscast."""
    number = spell_dice if power.is_spell else 1
    faces = dice.roll(number, power.die, f"{who}: {power.name}") if power.die else ()
    effect = fill_in(power.effect, number, sum(faces))
    return PowerUsed(who=who, power=power.name, faces=faces, effect=effect)
