"""What a session's recap says of conflicts and rewards."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.registry import Feature, RecapSection
from rules.mouseguard.conflicts.ending import Compromise, ConflictEnded
from rules.mouseguard.patrol.rewards import MouseRewarded
from rules.mouseguard.patrol.winter import Promoted
from rules.outcomes import Event


def _conflicts(events: Sequence[Event]) -> Iterator[str]:
    for each in events:
        if each.facts["compromise"] == Compromise.TIE:
            yield _("%(winner)s and %(loser)s fell together") % each.facts
        elif each.facts["compromise"] == Compromise.NONE:
            yield _("%(winner)s beat %(loser)s outright") % each.facts
        else:
            yield _("%(winner)s beat %(loser)s, and owed a compromise") % each.facts


def _honours(events: Sequence[Event]) -> Iterator[str]:
    for each in events:
        if each.kind == "promoted":
            yield _("%(who)s was promoted to %(rank)s") % each.facts
        else:
            yield f"{each.facts['who']}: {', '.join(each.facts['reasons'])}"


FEATURE = Feature(
    recap=[
        RecapSection(gettext_lazy("Conflicts"), 10, {ConflictEnded}, _conflicts),
        RecapSection(gettext_lazy("Rewards"), 60, {MouseRewarded, Promoted}, _honours),
    ]
)
