from django.db.models import Sum
from hypothesis import given
from hypothesis import strategies as st

from rules.mausritter.slots import Place
from sheets.mausritter.holders import Bank
from sheets.mausritter.models import Card, Carrier
from tests.support.dice import seeded
from tests.support.mausritter.builders import chalk, follower
from tests.support.mausritter.factories import FollowerFactory, MouseFactory
from tests.support.mausritter.legality import assert_legal
from tests.support.reading import saved
from tests.support.stored import SHEETS, last_entry, rolled_back, rows

STEP = st.fixed_dictionaries(
    {
        "verb": st.sampled_from(
            ["move"] * 3 + ["give"] * 3 + ["turn", "mark", "discard", "gain", "pips"]
        ),
        "card": st.integers(0, 30),
        "holder": st.integers(0, 5),
        "at": st.sampled_from(["", "", *Place]),
        "key": st.sampled_from(["spear", "light-armour", "treasure-4", "treasure-6", "hungry"]),
        "pips": st.sampled_from([0, 251, 800, 5000]),
    }
)
DEAL = st.fixed_dictionaries(
    {
        "verb": st.sampled_from(
            ["buy", "sell", "deposit", "withdraw", "pass", "donate", "wages", "treasure"]
            + ["give"] * 3
        ),
        "card": st.integers(0, 30),
        "holder": st.integers(0, 5),
        "amount": st.sampled_from([1, 150, 251, 700]),
    }
)
FEES = {1: 1, 150: 2, 251: 3, 700: 7}
WAGE = {"wage": 1, "initial-wage": 1}


def items():
    return set(Card.objects.exclude(kind="purse").values_list("pk", flat=True))


def play(table, holders, verb, card, holder, at, key, pips):
    """Returns the change in the number of cards, if the step is allowed."""
    every = list(Card.objects.order_by("pk").values_list("carrier", "pk"))
    carrier, pk = every[card % len(every)]
    on_card, other = (table.slug, carrier, pk), holders[holder]
    route, args, data, change = {
        "move": ("move", on_card, {"to": carrier, "at": at}, 0),
        "give": ("move", on_card, {"to": other, "at": at}, 0),
        "turn": ("turn", on_card, {}, 0),
        "mark": ("mark", on_card, {"dots": 1}, 0),
        "discard": ("discard", on_card, {}, -1),
        "gain": ("catalogue", [table.slug], {"to": other, "key": key}, 1),
        "pips": ("pips", [table.slug, other], {"pips": pips}, 0),
    }[verb]
    if verb in ("gain", "pips") and isinstance(table.party.holders[other], Bank):
        return 0
    return change if goes_through(table, route, args, data) else 0


def deal(table, mouse, hob, verb, card, holder, amount):
    """Returns the change in the number of pips in the game, if the step is allowed."""
    slug, holders = mouse.character.slug, list(table.party.holders)
    every = list(Card.objects.order_by("pk"))
    row, other = every[card % len(every)], holders[holder % len(holders)]
    on_card = (table.slug, row.carrier_id, row.pk)
    leaves_bank = row.carrier_id == mouse.bank.id != other
    fee = {"torches": 1, "heavy-armour": 5, "spear": 1, "bow": 1}.get(row.key, 0) * leaves_bank
    route, args, data, change = {
        "buy": ("buy", [slug, "spear"], {"number": 2, "to": hob.id}, -80),
        "sell": ("sell", on_card, {"price": amount}, amount),
        "deposit": ("bank", [slug], {"way": "deposit", "amount": amount}, 0),
        "withdraw": ("bank", [slug], {"way": "withdraw", "amount": amount}, -FEES[amount]),
        "pass": ("pass-pips", [table.slug, mouse.id], {"to": other, "amount": amount}, 0),
        "donate": ("donate", [slug], {"amount": amount}, -amount),
        "wages": ("wages", [hob.character.slug], WAGE | {"periods": amount}, -amount),
        "treasure": ("treasure", [table.slug], {"to": mouse.id, "found": amount}, amount),
        "give": ("move", on_card, {"to": other}, -fee),
    }[verb]
    return change if goes_through(table, route, args, data) else 0


def goes_through(table, route, args, data):
    reply = table.gm.post(f"mausritter:{route}", *args, **data)
    assert reply.status_code in (200, 422)
    return reply.status_code == 200


def all_pips():
    return Carrier.objects.aggregate(pips=Sum("pips"))["pips"]


def assert_all_legal(table):
    for holder in table.party.holders.values():
        assert_legal(holder.inventory)


def undo_since(table, first):
    for entry in table.campaign.entries.filter(pk__gt=first.pk).order_by("-pk"):
        if entry.changes:
            saved(table.gm.post("undo", table.slug, entry.pk))


def test_no_card_is_lost_doubled_or_overlapping_and_undo_restores_all(table, player, sorrel):
    crowded = chalk(but=("pack-1", "pack-4", "body-1", "body-2", "off-paw"))
    crowded |= {"pack-1": "spear *", "body-1": "heavy-armour"}
    MouseFactory(
        table=table,
        player=player,
        name="Dock",
        places=crowded,
        level=2,
        follower={"main-paw": "bow"},
    )
    holders, start, first = list(table.party.holders), rows(SHEETS), last_entry()

    @seeded(15)
    @given(st.lists(STEP, min_size=6, max_size=14))
    def any_play(steps):
        with rolled_back():
            for step in steps:
                before = items()
                change = play(table, holders, **step)
                after = items()
                assert (len(after - before), len(before - after)) == (change == 1, change == -1)
                assert_all_legal(table)
            undo_since(table, first)
            assert rows(SHEETS) == start

    any_play()


def test_pips_come_and_go_only_by_price_or_fee_and_undo_restores_all(table, player, rich):
    hob = FollowerFactory(leader=rich, follower=follower({"main-paw": "bow"}))
    table.stock("heavy-armour")
    for holder, place in [(table.party.stash, "stash"), (rich, "pack-1")]:
        saved(player.post("mausritter:move", *table.card(holder, place), to=rich.bank.id))
    saved(player.submit("mausritter:bank", rich.character.slug, amount=200))
    start, first = rows(SHEETS), last_entry()

    @seeded(15)
    @given(st.lists(DEAL, min_size=6, max_size=12))
    def any_trade(steps):
        with rolled_back():
            for step in steps:
                before = all_pips()
                change = deal(table, rich, hob, **step) if Card.objects.exists() else 0
                assert all_pips() == before + change
                assert_all_legal(table)
            undo_since(table, first)
            assert rows(SHEETS) == start

    any_trade()
