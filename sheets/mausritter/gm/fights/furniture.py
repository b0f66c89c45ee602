"""What fights bring to the table."""

from django.utils.translation import gettext_lazy as _

from campaigns.registry import Feature, Tab
from rules.mausritter.fights.meetings import meeting_in
from rules.mausritter.fights.powers import MOST_SPELL_DICE
from sheets.mausritter.gm.base import at_a_table
from sheets.mausritter.gm.fights.battle import unshake
from sheets.mausritter.gm.fights.regions import Bestiary, Field, FightBar, Tidings

FEATURE = Feature(
    mergers={"shaken": unshake},
    tabs=[Tab("mausritter:fight", _("Fight"), "swords", 30, at_a_table)],
    regions=[Field(), Tidings(), FightBar(), Bestiary()],
    wording=["mausritter/fights/events.html"],
    places={
        "above-party": "mausritter/fights/places/party.html",
        "above-sheet": "mausritter/fights/places/sheet.html",
        "clock-actions": "mausritter/fights/places/start.html",
    },
    template_helpers={"most_spell_dice": MOST_SPELL_DICE, "meeting_in": meeting_in},
)
