"""How each kind of lore is rolled and listed."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

from rules.mausritter.lore.generators import Generator
from rules.mausritter.lore.hooks import HOOK
from rules.mausritter.lore.people import PERSON
from rules.mausritter.lore.seasons import EVENT
from rules.mausritter.lore.seeds import SEED
from rules.mausritter.lore.settlements import SETTLEMENT
from rules.mausritter.lore.sites import SITE
from rules.mausritter.time.calendar import Setting
from sheets.mausritter.gm.lore.models import Lore

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Sort(NamedTuple):
    generator: Generator
    heading: "StrOrPromise"
    icon: str
    # The parts that sum one up in a list.
    gist: tuple[str, ...]
    # What the clock makes of it, if the party can be there.
    setting: Setting | None = None


SORTS: dict[str, Sort] = {
    Lore.Kind.SETTLEMENT: Sort(
        SETTLEMENT, _("Settlements"), "house", ("size", "trade"), Setting.SETTLEMENT
    ),
    Lore.Kind.SITE: Sort(SITE, _("Sites"), "castle", ("construction", "inhabitants"), Setting.SITE),
    Lore.Kind.PERSON: Sort(PERSON, _("Mice"), "rat", ("position", "appearance", "quirk")),
    Lore.Kind.SEED: Sort(SEED, _("Seeds"), "sprout", ("complication",)),
    Lore.Kind.HOOK: Sort(HOOK, _("Hooks"), "anchor", ("hook",)),
    Lore.Kind.EVENT: Sort(EVENT, _("Events"), "leaf", ("season", "event")),
}


def gist(lore: Lore) -> str:
    results = lore.results
    return " · ".join(results[key].text for key in SORTS[lore.kind].gist if key in results)
