"""What a session's recap says of HM."""

from collections.abc import Iterable, Sequence

from django.utils.translation import gettext, gettext_lazy

from campaigns.registry import RecapSection
from rules.hm.contenders import Standing
from rules.hm.harm import HarmTaken
from rules.hm.revising import WinterSpent
from rules.outcomes import Event


def _defeats(events: Sequence[Event]) -> Iterable[str]:
    blows = (each.facts for each in events if not each.facts["magical"])
    beaten = (facts for facts in blows if Standing(facts["standing"]).is_defeat)
    return dict.fromkeys(facts["who"] for facts in beaten)


def _winters(events: Sequence[Event]) -> Iterable[str]:
    for facts in (each.facts for each in events):
        line = gettext("%(who)s spent Winter %(age)s") % facts
        yield f"{line}: {facts['place']}" if facts["place"] else line


SECTIONS = (
    RecapSection(gettext_lazy("Defeated"), 10, {HarmTaken}, _defeats),
    RecapSection(gettext_lazy("Winters"), 20, {WinterSpent}, _winters),
)
