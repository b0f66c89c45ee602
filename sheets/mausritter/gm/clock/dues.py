"""The day's end: what the party has gone without or owes, and settling it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from campaigns.door import Action
from rules.mausritter import constructions, followers, meals
from rules.mausritter.time import dues
from rules.outcomes import Event
from sheets.mausritter import models, rows
from sheets.mausritter.followers import pay_wages
from sheets.mausritter.holders import Member
from sheets.mausritter.party import Party
from sheets.mausritter.store import save_construction, save_inventory, save_mouse


class Want(StrEnum):
    FOOD = "food"
    REST = "rest"
    WAGES = "wages"
    UPKEEP = "upkeep"


@dataclass(frozen=True)
class Due:
    """`count` is in days, or in a warband's weeks, or in months of upkeep."""

    want: Want
    member: Member
    count: int
    pips: int = 0
    site: models.Construction | None = None

    @property
    def key(self) -> str:
        return f"{self.want}-{self.site.pk if self.site else self.member.id}"

    @property
    def affordable(self) -> bool:
        return self.member.payer.inventory.pips >= self.pips

    @property
    def may_flee(self) -> bool:
        return bool(self.member.leader) and followers.can_flee(self.member.mouse)

    @property
    def larder(self) -> Member | None:
        """Whose rations could still feed it."""
        packs = (self.member, self.member.payer) if self.want is Want.FOOD else ()
        return next((each for each in packs if each.inventory.meals), None)


def outstanding(party: Party) -> list[Due]:
    return owed_by(party.creatures())


def owed_by(members: list[Member]) -> list[Due]:
    creatures = [each for each in members if dues.is_looked_after(each.mouse)]
    found = []
    for member in creatures:
        mouse = member.mouse
        found += [
            Due(Want.FOOD, member, mouse.needs.missed_meals),
            Due(Want.REST, member, mouse.needs.missed_rests),
            Due(Want.WAGES, member, dues.wages_owed(mouse), dues.wages_owed(mouse) * mouse.wage),
        ]
    found += [
        Due(Want.UPKEEP, owner, site.months_owed, site.months_owed * site.upkeep, row)
        for owner in creatures
        for row, site in owner.constructions.items()
    ]
    return [due for due in found if due.count]


@dataclass(frozen=True)
class DaySettled(Event):
    kind = "day_settled"


def apply(action: Action, every: list[Due]) -> None:
    """A follower rolls morale once, however much it went without."""
    action.log(DaySettled())
    aggrieved = [due.member for due in every if _apply(action, due) and due.may_flee]
    for follower in dict.fromkeys(aggrieved):
        save_mouse(action, follower, followers.check_morale(follower.mouse, action.dice))


@dataclass(frozen=True)
class DueWaived(Event):
    kind = "due_waived"
    who: str
    want: Literal["food", "rest", "wages", "upkeep"]


def waive(action: Action, due: Due) -> None:
    action.log(DueWaived(who=due.site.name if due.site else due.member.name, want=due.want))
    _strike_off(action, due)


def feed(action: Action, member: Member, larder: Member) -> None:
    if larder is member:
        save_mouse(action, member, meals.dine(member.mouse))
    else:
        save_inventory(action, larder, meals.share(larder.inventory, member.name))
        save_mouse(action, member, meals.have_meal(member.mouse))


@dataclass(frozen=True)
class LeftUnpaid(Event):
    kind = "left_unpaid"
    who: str
    owed: str
    pips: int


def _apply(action: Action, due: Due) -> bool:
    """Whether it left someone unfed or unpaid."""
    member, payer = due.member, due.member.payer
    if due.want is Want.FOOD:
        save_mouse(action, member, dues.go_hungry(member.mouse))
        return True
    if due.want is Want.REST:
        save_mouse(action, member, dues.go_sleepless(member.mouse))
    elif not due.affordable:
        owed = due.site.name if due.site else member.name
        action.log(LeftUnpaid(who=payer.name, owed=owed, pips=due.pips))
        _strike_off(action, due)
        return True
    elif due.site:
        site = rows.read_construction(due.site)
        save_inventory(action, payer, constructions.pay_upkeep(payer.inventory, site, due.count))
        _strike_off(action, due)
    else:
        pay_wages(action, member, due.count)
    return False


def _strike_off(action: Action, due: Due) -> None:
    mouse = due.member.mouse
    if due.site:
        kept = rows.read_construction(due.site).kept_up(due.count)
        save_construction(action, due.member, due.site, kept)
    elif due.want is Want.FOOD:
        save_mouse(action, due.member, (mouse.with_needs(missed_meals=0), []))
    elif due.want is Want.REST:
        save_mouse(action, due.member, (mouse.with_needs(missed_rests=0), []))
    else:
        save_mouse(action, due.member, (dues.write_off_wages(mouse), []))
