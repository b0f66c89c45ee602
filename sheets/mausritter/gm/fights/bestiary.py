"""A campaign's bestiary: the eleven creatures, and the GM's own."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.door import Action
from campaigns.models import Campaign
from rules.mausritter.fights.bestiary import BESTIARY, Species
from rules.mausritter.fights.creatures import Creature
from rules.outcomes import Event, Refusal, in_secret
from sheets.mausritter.gm.fights import rows
from sheets.mausritter.gm.fights.models import OwnCreature

MOST_CREATURES = 100


def bestiary_of(campaign: Campaign) -> dict[str, Species]:
    """The GM's own come last, each keyed by its row's id."""
    own = OwnCreature.objects.filter(campaign=campaign).order_by("name", "pk")
    return BESTIARY | {str(row.pk): Species(rows.read_creature(row)) for row in own}


@dataclass(frozen=True)
class CreatureKept(Event):
    kind = "creature_kept"

    name: str


def save_creature(action: Action, creature: Creature, row: OwnCreature | None = None) -> None:
    if row is None:
        if OwnCreature.objects.filter(campaign=action.campaign).count() >= MOST_CREATURES:
            message = _("The bestiary holds up to %(most)s creatures of your own.")
            raise Refusal(message % {"most": MOST_CREATURES})
        row = OwnCreature(campaign=action.campaign)
    rows.write_creature(row, creature)
    action.save(row)
    action.touch(row.thing)
    action.log(*in_secret(CreatureKept(name=creature.name)))
