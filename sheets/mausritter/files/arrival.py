"""A mouse on its way in: made legal, with a list of what that took, and ready to show or keep."""

from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from campaigns.door import Action
from rules.mausritter.backgrounds import Species
from rules.mausritter.bearing import empty_pawed
from rules.mausritter.inventory import Inventory
from rules.mausritter.scores import Stat
from rules.mausritter.slots import BANK, HIRELING, MOUSE, Place
from rules.outcomes import Refusal
from sheets.files.pictures import Darkroom
from sheets.mausritter.drawings import portrait_url
from sheets.mausritter.files.cards import Holdings
from sheets.mausritter.files.laying import lay_out
from sheets.mausritter.files.remarks import Remarks
from sheets.mausritter.files.schema import CreatureRecord, FollowerRecord, MouseRecord
from sheets.mausritter.files.storing import cards_held, store, store_follower
from sheets.mausritter.files.tools.found import Found
from sheets.mausritter.holders import Member
from sheets.mausritter.labels import PLACES
from sheets.mausritter.store import check_room_in_all
from sheets.models import Character
from sheets.portraits import CONTENT_TYPE


@dataclass
class MouseArrival:
    source: str
    found: Found
    record: MouseRecord | FollowerRecord
    adjustments: list[str] = field(default_factory=list)
    unread: dict[str, str] = field(default_factory=dict)
    as_follower: "MouseArrival | None" = None
    _darkroom: Darkroom = field(default_factory=Darkroom)

    def as_written(self) -> dict[str, Any]:
        return self.found.summary()

    def keep(self, action: Action, leader: Character | None) -> Character:
        check_room_in_all(action, cards_held(self.record))
        if isinstance(self.record, MouseRecord):
            return store(action, self.record).character
        assert leader, "only a leader is offered a follower"
        return store_follower(action, Member(leader), self.record).character

    def admit(self, record: CreatureRecord, remarks: Remarks) -> None:
        """Make the mouse, or one of its followers, what it will be when it is stored."""
        record.deleted_at = None
        record.carried = _laid(record.carried, _empty(record), remarks)
        if isinstance(record, MouseRecord):
            record.bank = _laid(record.bank, Inventory("", BANK), remarks)
        try:
            record.portrait = self._darkroom.cleaned(record.portrait)
        except Refusal as refusal:
            record.portrait = ""
            remarks.say(_("The portrait is left out. %(cause)s"), cause=refusal)
        record.notes = remarks.finish(record.notes)
        whose = "" if record is self.record else f"{record.name}: "
        self.adjustments += [whose + each for each in remarks.adjustments]

    @staticmethod
    def carried(record: CreatureRecord) -> Inventory:
        return lay_out(record.carried, _empty(record))

    @staticmethod
    def banked(record: MouseRecord) -> Inventory:
        return lay_out(record.bank, Inventory("", BANK))

    @staticmethod
    def picture(record: CreatureRecord) -> str:
        """Empty for a beetle, a rat or a warband, which shows a card drawing instead."""
        if record.portrait:
            return f"data:{CONTENT_TYPE};base64,{record.portrait}"
        if record.species is not Species.MOUSE:
            return ""
        return portrait_url(record.looks.colour, record.looks.pattern, record.looks.detail)


def _empty(record: CreatureRecord) -> Inventory:
    layout = MOUSE if isinstance(record, MouseRecord) else HIRELING
    dead = not record.scores[Stat.STR].current
    return empty_pawed(record.name, layout, record.calling, level=record.level, dead=dead)


def _laid(holdings: Holdings, empty: Inventory, remarks: Remarks) -> Holdings:
    laid = lay_out(holdings, empty)
    now = {card.id: card for card in laid.cards}
    placeless = []
    for card in holdings.unplaced():
        after = now.get(card.id)
        if after is None and card.face.is_condition:
            remarks.put_in_notes(_("A condition in the bank"), card.name)
        elif after is None or after.face != card.face:
            remarks.say(
                _("A purse is left out, and its pips kept: here purses come and go with the pips.")
            )
        elif card.at is Place.OVERFLOW and after.at is not card.at and not empty.is_store:
            placeless.append(card.name)
        elif after.at is not card.at and not empty.is_store:
            message = _("%(card)s could not stay in %(before)s, and is in %(after)s.")
            remarks.say(message, card=card.name, before=PLACES[card.at], after=PLACES[after.at])
    if placeless:
        remarks.say(
            _("The file gives no slot for %(cards)s, so room was found."),
            cards=", ".join(placeless),
        )
    if laid.encumbered:
        remarks.say(_("Not everything fits, so some cards are in the overflow."))
    return Holdings.of(laid)
