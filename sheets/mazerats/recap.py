"""What a session's recap says of the adventurers."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.registry import RecapSection
from rules.outcomes import Event
from sheets.mazerats import labels


def _injuries(events: Sequence[Event]) -> Iterator[str]:
    for each in events:
        part, injury = labels.PARTS[each.facts["part"]], labels.INJURIES[each.facts["injury"]]
        yield f"{each.facts['who']}: {part.lower()} {injury.lower()}"


def _growth(events: Sequence[Event]) -> Iterator[str]:
    lines = {
        "session_rewarded": _("%(who)s earned a level from The Hat"),
        "levelled": _("%(who)s reached level %(level)s"),
        "proficiency_gained": _("%(who)s became proficient at %(name)s"),
        "slot_gained": _("%(who)s gained a spell slot"),
    }
    return (lines[each.kind] % each.facts for each in events)


_GROWTH = {"session_rewarded", "levelled", "proficiency_gained", "slot_gained"}
SECTIONS = (
    RecapSection(gettext_lazy("Wounds"), 30, {"part_hurt"}, _injuries),
    RecapSection(gettext_lazy("Advancement"), 40, _GROWTH, _growth),
)
