"""What is stored. The fight is here because an attack from a sheet must find its target."""

from operator import attrgetter

from django.urls import reverse

from campaigns.registry import Summary
from campaigns.state import CampaignState
from rules.savage.fights.fight import FIGHT, Fight
from rules.savage.mouse import SHEET, Mouse
from sheets.documents.parts import Parts
from sheets.documents.party import Member, Sheets
from sheets.documents.table import OnTheTable

NO_CLOAK = "none"


def portrait_of(mouse: Mouse) -> str:
    cloak = mouse.background.cloak if mouse.is_cloaked else NO_CLOAK
    return reverse("savage:portrait", args=[mouse.background.fur, cloak])


def _summary(mouse: Mouse) -> Summary:
    return Summary(portrait_of(mouse), f"{mouse.rank.label} · {mouse.post}")


MICE = Sheets("savage", SHEET, _summary, Mouse.away_from_table)
THE_FIGHT = OnTheTable(
    "fight",
    FIGHT,
    Fight(),
    parts=Parts(
        {"animals": attrgetter("number")},
        single={"round", "hands", "acted", "gone"},
        lasting={"numbered"},
        within={"animals": Parts({"faced": str})},
    ),
)


def fight_of(state: CampaignState, member: Member[Mouse]) -> Fight:
    """A mouse that is not with the party is in no fight."""
    return THE_FIGHT.whole(state) if member in MICE.party(state) else Fight()


def companions(state: CampaignState, member: Member[Mouse]) -> list[Member[Mouse]]:
    """The rest of the party, or nobody for a mouse that is not with it."""
    party = MICE.party(state)
    return [each for each in party if each is not member] if member in party else []
