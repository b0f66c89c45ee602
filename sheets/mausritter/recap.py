"""What a session's recap says of the mice."""

from collections import Counter
from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.registry import RecapSection
from rules.mausritter.homecoming import TreasureHome
from rules.mausritter.levels import LevelledUp, XpChanged
from rules.mausritter.mouse import Died, Revived, WipedOut
from rules.outcomes import Event
from sheets.characters import CharacterRenamed


def _treasure(events: Sequence[Event]) -> Iterator[str]:
    for each in events:
        worth, cards = f"{each.facts['worth']:,}", [*each.facts["sold"], *each.facts["kept"]]
        line = _("%(worth)sp, counting %(cards)s") if cards else _("%(worth)sp")
        yield line % {"worth": worth, "cards": ", ".join(cards)}


def _experience(events: Sequence[Event]) -> Iterator[str]:
    gained: Counter[str] = Counter()
    for each in events:
        before, after = each.facts["before"], each.facts["after"]
        if each.kind == "character_renamed":
            gained[after] += gained.pop(before, 0)
        else:
            gained[each.facts["who"]] += after - before
    for who, xp in gained.items():
        if xp:
            line = _("%(who)s gained %(xp)s XP") if xp > 0 else _("%(who)s lost %(xp)s XP")
            yield line % {"who": who, "xp": f"{abs(xp):,}"}


def _levels(events: Sequence[Event]) -> Iterator[str]:
    reached = {each.facts["who"]: each.facts["level"] for each in events}
    for who, level in reached.items():
        yield _("%(who)s reached level %(level)s") % {"who": who, "level": level}


def _deaths(events: Sequence[Event]) -> Iterator[str]:
    fallen: list[Event] = []
    for each in events:
        if each.kind == "revived":
            fallen = [death for death in fallen if death.facts != each.facts]
        else:
            fallen.append(each)
    for each in fallen:
        line = _("%(who)s died") if each.kind == "died" else _("%(who)s was wiped out")
        yield line % each.facts


SECTIONS = (
    RecapSection(gettext_lazy("Treasure brought home"), 30, {TreasureHome}, _treasure),
    RecapSection(gettext_lazy("Experience"), 40, {XpChanged, CharacterRenamed}, _experience),
    RecapSection(gettext_lazy("Levels"), 50, {LevelledUp}, _levels),
    RecapSection(gettext_lazy("The fallen"), 60, {Died, WipedOut, Revived}, _deaths),
)
