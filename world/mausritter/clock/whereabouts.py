"""Where the party is, and so which table its encounters come from."""

from campaigns.door import Action
from rules.mausritter.lore.lines import Listing
from rules.mausritter.time.calendar import Setting
from rules.outcomes import event
from world.mausritter.clock.models import PLACE_LENGTH, Clock, clock_of
from world.mausritter.lore.models import RollTable


def arrive(action: Action, setting: Setting, name: str, encounters: RollTable | None) -> None:
    """Tell the table, as well as the clock."""
    action.log(event("party_arrived", setting=setting, place=name[:PLACE_LENGTH]))
    note_place(action, setting, name, encounters)


def note_place(action: Action, setting: Setting, name: str, encounters: RollTable | None) -> None:
    """The players see the name. With no clock there is nothing to keep."""
    clock = clock_of(action.campaign)
    if clock is None:
        return
    if setting != clock.setting:
        clock.stirring = {}
    clock.setting, clock.place = setting.value, name[:PLACE_LENGTH]
    clock.encounters_id = encounters.pk if encounters else None
    action.save(clock, clock.thing)


def encounters_at(clock: Clock) -> Listing:
    table = _encounter_table(clock)
    return table.listing if table else Listing()


def _encounter_table(clock: Clock) -> RollTable | None:
    """The one chosen, or in the wild the first that belongs to no place."""
    tables = RollTable.objects.filter(campaign=clock.campaign_id).order_by("pk")
    chosen = tables.filter(pk=clock.encounters_id).first() if clock.encounters_id else None
    if chosen or clock.setting != Setting.WILD:
        return chosen
    return tables.filter(kind=RollTable.Kind.ENCOUNTERS, places=None).first()
