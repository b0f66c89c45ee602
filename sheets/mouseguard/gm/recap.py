"""What a session's recap says of conflicts and rewards."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.registry import Feature, RecapSection
from rules.mouseguard.conflicts.ending import Compromise, ConflictEnded
from rules.mouseguard.patrol.rewards import MouseRewarded
from rules.mouseguard.patrol.winter import Promoted


def _recap_conflicts(events: Sequence[ConflictEnded]) -> Iterator[str]:
    for ended in events:
        teams = {"winner": ended.winner, "loser": ended.loser}
        match ended.compromise:
            case Compromise.TIE:
                yield _("%(winner)s and %(loser)s fell together") % teams
            case Compromise.NONE:
                yield _("%(winner)s beat %(loser)s outright") % teams
            case _:
                yield _("%(winner)s beat %(loser)s, and owed a compromise") % teams


def _recap_rewards(events: Sequence[MouseRewarded | Promoted]) -> Iterator[str]:
    for event in events:
        if isinstance(event, Promoted):
            yield _("%(who)s was promoted to %(rank)s") % {"who": event.who, "rank": event.rank}
        else:
            yield f"{event.who}: {', '.join(event.reasons)}"


FEATURE = Feature(
    recap=[
        RecapSection(gettext_lazy("Conflicts"), 10, {ConflictEnded}, _recap_conflicts),
        RecapSection(gettext_lazy("Rewards"), 60, {MouseRewarded, Promoted}, _recap_rewards),
    ]
)
