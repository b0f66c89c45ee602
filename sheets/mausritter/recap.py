"""What a session's recap says of the mice."""

from collections import Counter
from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.registry import RecapSection
from rules.mausritter.homecoming import TreasureHome
from rules.mausritter.levels import LevelledUp, XpChanged
from rules.mausritter.mouse import Died, Revived, WipedOut
from sheets.characters import CharacterRenamed


def _treasure(events: Sequence[TreasureHome]) -> Iterator[str]:
    for each in events:
        worth, cards = f"{each.worth:,}", [*each.sold, *each.kept]
        line = _("%(worth)sp, counting %(cards)s") if cards else _("%(worth)sp")
        yield line % {"worth": worth, "cards": ", ".join(cards)}


def _experience(events: Sequence[XpChanged | CharacterRenamed]) -> Iterator[str]:
    gained: Counter[str] = Counter()
    for each in events:
        if isinstance(each, CharacterRenamed):
            gained[each.after] += gained.pop(each.before, 0)
        else:
            gained[each.who] += each.after - each.before
    for who, xp in gained.items():
        if xp:
            line = _("%(who)s gained %(xp)s XP") if xp > 0 else _("%(who)s lost %(xp)s XP")
            yield line % {"who": who, "xp": f"{abs(xp):,}"}


def _levels(events: Sequence[LevelledUp]) -> Iterator[str]:
    reached = {each.who: each.level for each in events}
    for who, level in reached.items():
        yield _("%(who)s reached level %(level)s") % {"who": who, "level": level}


def _deaths(events: Sequence[Died | WipedOut | Revived]) -> Iterator[str]:
    fallen: list[Died | WipedOut] = []
    for each in events:
        if isinstance(each, Revived):
            fallen = [death for death in fallen if death.who != each.who]
        else:
            fallen.append(each)
    for death in fallen:
        line = _("%(who)s died") if isinstance(death, Died) else _("%(who)s was wiped out")
        yield line % {"who": death.who}


SECTIONS = (
    RecapSection(gettext_lazy("Treasure brought home"), 30, {TreasureHome}, _treasure),
    RecapSection(gettext_lazy("Experience"), 40, {XpChanged, CharacterRenamed}, _experience),
    RecapSection(gettext_lazy("Levels"), 50, {LevelledUp}, _levels),
    RecapSection(gettext_lazy("The fallen"), 60, {Died, WipedOut, Revived}, _deaths),
)
