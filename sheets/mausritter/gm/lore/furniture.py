from types import SimpleNamespace

from django.utils.translation import gettext_lazy as _

from campaigns.registry import Feature, Tab
from rules.mausritter.hexcrawl.grid import label
from sheets.mausritter.gm.base import behind_the_screen
from sheets.mausritter.gm.lore import display, kinds, regions
from sheets.mausritter.gm.lore.models import Lore

# What this part's templates may ask, as `gazetteer.NAME`.
_HELPERS = SimpleNamespace(
    Kind=Lore.Kind,
    MEANINGS=display.MEANINGS,
    SORTS=kinds.SORTS,
    gist=kinds.gist,
    hex_label=label,
    lines_of=display.lines_of,
)

FEATURE = Feature(
    tabs=[
        Tab("mausritter:places", _("Places"), "signpost", 70, behind_the_screen),
        Tab("mausritter:tables", _("Tables"), "dices", 80, behind_the_screen),
    ],
    regions=[regions.Places(), regions.LorePage(), regions.Tables()],
    wording=["mausritter/lore/events.html"],
    template_helpers={"gazetteer": _HELPERS},
)
