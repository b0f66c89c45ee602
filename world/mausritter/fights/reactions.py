"""What cannot be done with a fight on."""

from django.utils.translation import gettext as _

from campaigns.door import Action
from rules.outcomes import Event, Refusal
from world.mausritter.fights.models import Fight, Fighter


def forbid_foraging(action: Action, foraged: Event) -> None:
    fighters = Fighter.objects.filter(fight__campaign=action.campaign).select_related("character")
    if not action.things.isdisjoint(each.character.thing for each in fighters):
        raise Refusal(_("There is no foraging in the middle of a fight."))


def forbid_travel(action: Action, travelled: Event) -> None:
    if travelled.facts["watches"] and Fight.objects.filter(campaign=action.campaign).exists():
        raise Refusal(_("A fight is on. End it before the party travels."))
