"""Bringing treasure home: what it is worth in XP, and how its pips are split."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from rules.mausritter.bank import fee_on
from rules.mausritter.belongings import check_can_leave
from rules.mausritter.cards import Card, Kind
from rules.mausritter.inventory import Inventory
from rules.mausritter.levels import set_xp
from rules.mausritter.mouse import Mouse
from rules.mausritter.pips import add_pips
from rules.mausritter.settling import settle
from rules.outcomes import Event, Outcome, Refusal


@dataclass(frozen=True)
class Haul:
    """What one holder puts in. `counted` pips have given their XP already, as banked ones have."""

    pips: int = 0
    counted: bool = False
    sold: tuple[Card, ...] = ()
    kept: tuple[Card, ...] = ()
    from_bank: bool = False

    @property
    def takings(self) -> int:
        return self.pips + _value(self.sold)

    @property
    def fee(self) -> int:
        return fee_on(self.takings) if self.from_bank else 0

    @property
    def new_worth(self) -> int:
        """The value of whatever has not given its XP yet."""
        pips = 0 if self.counted or self.from_bank else self.pips
        return pips + _value(card for card in (*self.sold, *self.kept) if not card.counted)


@dataclass(frozen=True)
class Split:
    """How the hauls are shared out."""

    worth: int
    xp_each: int
    pips_each: int
    # Pips that do not divide evenly go to the party stash.
    left_over: int
    # Whether each mouse's pips go to its bank, not its pockets.
    banked: bool = False
    # The value that is shared out without XP, because it gave its XP earlier.
    counted: int = 0
    fees: int = 0


def is_loot(inventory: Inventory, card: Card) -> bool:
    """Treasure and what was kept from a haul, wherever they are, and anything in the stash."""
    is_haul = card.face.kind is Kind.TREASURE or card.counted or inventory.is_stash
    return is_haul and bool(card.face.value)


def split(hauls: Sequence[Haul], *, shares: int, mice: int, banked: bool = False) -> Split:
    """The bank's fees and the followers' `shares` come out of the pips first."""
    takings, fees = sum(haul.takings for haul in hauls), sum(haul.fee for haul in hauls)
    worth, pips = sum(haul.new_worth for haul in hauls), takings - fees
    if not mice:
        raise Refusal("Choose who shares in it.", about="to")
    if not takings + worth:
        raise Refusal("There is nothing to bring home: add pips, or pick a card.")
    if shares > pips:
        raise Refusal(f"Too few pips: the followers’ shares are {shares:,}, out of {pips:,}.")
    each, left_over = divmod(pips - shares, mice)
    counted = takings + sum(_value(haul.kept) for haul in hauls) - worth
    return Split(worth, worth // mice, each, left_over, banked, counted, fees)


def hand_in(inventory: Inventory, haul: Haul) -> Outcome[Inventory]:
    """Put pips and sold cards in the pot. Kept cards stay, and will not count again."""
    for card in haul.sold:
        check_can_leave(inventory, card)
    emptier = inventory.with_cards(replace(card, counted=True) for card in haul.kept)
    emptier, _ = add_pips(emptier.without(*haul.sold), -haul.pips)
    return settle(inventory, emptier)


def take_cut(mouse: Mouse, cut: Split) -> Outcome[Mouse]:
    """Give one mouse its XP, and its pips unless they are banked."""
    mouse.check_alive()
    inventory, side_effects = add_pips(mouse.inventory, 0 if cut.banked else cut.pips_each)
    after, earned = set_xp(mouse.carrying(inventory), mouse.xp + cut.xp_each)
    return after, [*earned, *side_effects]


@dataclass(frozen=True)
class TreasureHome(Event):
    """New treasure, which gives XP."""

    kind = "treasure_home"

    worth: int
    pips_each: int
    left_over: int
    sold: list[str]
    kept: list[str]
    shares: int
    banked: bool


@dataclass(frozen=True)
class TreasureDivided(Event):
    """Treasure that gave its XP earlier, and is only shared out now."""

    kind = "treasure_divided"

    worth: int
    pips_each: int
    left_over: int
    sold: list[str]
    shares: int
    banked: bool


def announce(cut: Split, hauls: Sequence[Haul], shares: int) -> list[Event]:
    """Only new treasure is logged as brought home, so that a recap counts nothing twice."""
    sold = [card for haul in hauls for card in haul.sold]
    home = TreasureHome(
        worth=cut.worth,
        pips_each=0 if cut.counted else cut.pips_each,
        left_over=0 if cut.counted else cut.left_over,
        sold=[card.name for card in sold if not card.counted],
        kept=[card.name for haul in hauls for card in haul.kept],
        shares=0 if cut.counted else shares,
        banked=cut.banked,
    )
    divided = TreasureDivided(
        worth=cut.counted,
        pips_each=cut.pips_each,
        left_over=cut.left_over,
        sold=[card.name for card in sold if card.counted],
        shares=shares,
        banked=cut.banked,
    )
    both: list[TreasureHome | TreasureDivided] = [home, divided]
    return [each for each in both if each.worth]


def _value(cards: Iterable[Card]) -> int:
    return sum(card.face.value or 0 for card in cards)
