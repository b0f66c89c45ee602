"""What is stored. The fight is here because an attack from a sheet must find its target."""

from django.urls import reverse

from campaigns.registry import Summary
from rules.savage.fights.fight import FIGHT, Fight
from rules.savage.mouse import SHEET, Mouse
from sheets.documents.party import Sheets
from sheets.documents.table import OnTheTable

NO_CLOAK = "none"


def portrait_of(mouse: Mouse) -> str:
    cloak = mouse.background.cloak if mouse.is_cloaked else NO_CLOAK
    return reverse("savage:portrait", args=[mouse.background.fur, cloak])


def _summary(mouse: Mouse) -> Summary:
    return Summary(portrait_of(mouse), f"{mouse.rank.label} · {mouse.post}")


MICE = Sheets("savage", SHEET, _summary)
THE_FIGHT = OnTheTable("fight", FIGHT, Fight())
