"""What a session's recap says of the world."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.registry import Feature, RecapSection
from rules.outcomes import Event
from sheets.mausritter.gm.clock.whereabouts import PartyArrived
from sheets.mausritter.gm.hexmap.travelling import HexRevealed, PartyEntered, PartyTravelled
from sheets.mausritter.gm.hoards.store import HoardRevealed

_VISITS = {PartyTravelled, PartyArrived, PartyEntered}


def _places(events: Sequence[Event]) -> Iterator[str]:
    """Each once, in the order in which the party came to know of it."""
    on_map = {each.facts["place"] for each in events if "label" in each.facts}
    told = [each for each in events if "label" in each.facts or each.facts["place"] not in on_map]
    visited = {_name(each) for each in told if type(each) in _VISITS}
    for place in filter(None, dict.fromkeys(map(_name, told))):
        yield place if place in visited else _("%(place)s (not visited)") % {"place": place}


def _name(arrival: Event) -> str:
    """With its hex, or two forests would read as one."""
    place: str = arrival.facts["place"]
    label = arrival.facts.get("label", "")
    return (
        place
        if label in place
        else _("%(place)s, hex %(label)s") % {"place": place, "label": label}
    )


def _hoards(events: Sequence[Event]) -> Iterator[str]:
    for each in events:
        name, pips, cards = each.facts["name"], each.facts["pips"], each.facts["cards"]
        found = [_("%(pips)sp") % {"pips": f"{pips:,}"}, *cards] if pips else cards
        yield f"{name}: {', '.join(found)}" if found else name


FEATURE = Feature(
    recap=[
        RecapSection(gettext_lazy("Places"), 10, {*_VISITS, HexRevealed}, _places),
        RecapSection(gettext_lazy("Treasure found"), 20, {HoardRevealed}, _hoards),
    ]
)
