"""What a session's recap says of the mice."""

from collections import Counter
from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.registry import RecapSection
from rules.outcomes import Event
from rules.savage.advancement import Advanced, XpChanged


def _advancement(events: Sequence[Event]) -> Iterator[str]:
    gained: Counter[str] = Counter()
    for each in events:
        if each.kind == "xp_changed":
            gained[each.facts["who"]] += each.facts["after"] - each.facts["before"]
    for who, xp in (+gained).items():
        yield _("%(who)s gained %(xp)s XP") % {"who": who, "xp": xp}
    for each in events:
        if each.kind == "advanced":
            yield _("%(who)s took %(bought)s") % each.facts


SECTIONS = [RecapSection(gettext_lazy("Advancement"), 30, {XpChanged, Advanced}, _advancement)]
