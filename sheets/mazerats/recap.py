"""What a session's recap says of the adventurers."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.registry import RecapSection
from rules.mazerats.growth import Levelled, ProficiencyGained, SlotGained
from rules.mazerats.harm import PartHurt
from rules.mazerats.hat import SessionRewarded
from rules.outcomes import Event
from sheets.mazerats import labels


def _injuries(events: Sequence[Event]) -> Iterator[str]:
    for each in events:
        part, injury = labels.PARTS[each.facts["part"]], labels.INJURIES[each.facts["injury"]]
        yield f"{each.facts['who']}: {part.lower()} {injury.lower()}"


def _growth(events: Sequence[Event]) -> Iterator[str]:
    lines = {
        SessionRewarded: _("%(who)s earned a level from The Hat"),
        Levelled: _("%(who)s reached level %(level)s"),
        ProficiencyGained: _("%(who)s became proficient at %(name)s"),
        SlotGained: _("%(who)s gained a spell slot"),
    }
    return (lines[type(each)] % each.facts for each in events)


_GROWTH = {SessionRewarded, Levelled, ProficiencyGained, SlotGained}
SECTIONS = (
    RecapSection(gettext_lazy("Wounds"), 30, {PartHurt}, _injuries),
    RecapSection(gettext_lazy("Advancement"), 40, _GROWTH, _growth),
)
