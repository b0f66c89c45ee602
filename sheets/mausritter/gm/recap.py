"""What a session's recap says of the hoards that were found."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.registry import Feature, RecapSection
from sheets.mausritter.gm.hoards.store import HoardRevealed


def _hoards(events: Sequence[HoardRevealed]) -> Iterator[str]:
    for each in events:
        name, pips, cards = each.name, each.pips, each.cards
        found = [_("%(pips)sp") % {"pips": f"{pips:,}"}, *cards] if pips else cards
        yield f"{name}: {', '.join(found)}" if found else name


FEATURE = Feature(
    recap=[
        RecapSection(gettext_lazy("Treasure found"), 20, {HoardRevealed}, _hoards),
    ]
)
