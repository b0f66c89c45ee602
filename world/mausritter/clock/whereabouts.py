"""Where the party is, and so which table its encounters come from."""

from campaigns.door import Action
from rules.mausritter.time.calendar import Setting
from rules.outcomes import event
from world.mausritter.clock.models import PLACE_LENGTH, Clock, clock_of
from world.mausritter.lore.models import RollTable


def arrive(action: Action, setting: Setting, name: str, encounters: RollTable | None) -> None:
    """The players see the name. With no clock there is nothing to keep."""
    clock, name = clock_of(action.campaign), name[:PLACE_LENGTH]
    if clock is None:
        return
    if (setting, name) != (clock.setting, clock.place):
        action.log(event("party_arrived", setting=setting, place=name))
    if setting != clock.setting:
        clock.stirring = {}
    clock.setting, clock.place = setting.value, name
    clock.encounters_id = encounters.pk if encounters else None
    action.save(clock, clock.thing)


def encounter_table(clock: Clock) -> RollTable | None:
    """The one chosen, or in the wild the first that belongs to no place."""
    tables = RollTable.objects.filter(campaign=clock.campaign_id).order_by("pk")
    chosen = tables.filter(pk=clock.encounters_id).first() if clock.encounters_id else None
    if chosen or clock.setting != Setting.WILD:
        return chosen
    return tables.filter(kind=RollTable.Kind.ENCOUNTERS, places=None).first()
