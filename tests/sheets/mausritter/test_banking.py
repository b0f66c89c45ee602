import pytest

from tests.support.reading import buttons, refusal, saved, words
from tests.support.stored import cards, nothing_changes, pips

BANK, MOVE = "mausritter:bank", "mausritter:move"


@pytest.fixture
def banked(table, player, rich):
    """The address of Tansy's torches, in the bank beside 400p."""
    saved(player.submit(BANK, rich.character.slug, amount="400"))
    saved(player.post(MOVE, *table.card(rich, "pack-1"), to=rich.bank.id))
    return table.card(rich.bank, "bank")


def test_dots_last_through_paw_bank_stash_and_another_mouse(table, player, fellow, rich, burr):
    """Pitfall 1."""
    holder, place = rich, "pack-1"
    for person, taker, at, lands in [
        (player, rich, "main-paw", "main-paw"),
        (player, rich.bank, "", "bank"),
        (player, table.party.stash, "", "stash"),
        (fellow, burr, "", "pack-1"),
    ]:
        saved(person.post(MOVE, *table.card(holder, place), to=taker.id, at=at))
        holder, place = taker, lands
        assert cards(table, holder)[place] == "torches **"
    assert "2 of 3 dots marked" in fellow.open("sheet", burr.character.slug).text
    saved(fellow.post("mausritter:mark", *table.card(burr, "pack-1"), dots=1))
    assert cards(table, burr)["pack-1"] == "torches ***"


def test_pips_go_in_free_and_come_out_less_the_fee(table, player, rich, banked):
    assert (pips(table, rich, rich.bank), cards(table, rich)) == ([200, 400], {})
    reply = player.submit(BANK, rich.character.slug, way="withdraw", amount="150")
    assert "Tansy withdraws 150p, less a fee of 2p. 250p in the bank." in saved(reply)
    assert pips(table, rich, rich.bank) == [348, 250]


def test_choosing_to_withdraw_does_not_yet_ask_for_a_number(player, rich):
    slug = rich.character.slug
    assert "Enter a number" not in words(player.post(BANK, slug, way="withdraw", preview=1))
    assert "Enter a number" in words(player.post(BANK, slug, way="withdraw"))


@pytest.mark.parametrize("to", ["slot", "follower", "stash", "fellow", "other bank"])
def test_the_fee_on_a_card_is_paid_wherever_it_goes(table, player, rich, hob, sorrel, banked, to):
    data = {
        "slot": {"to": rich.id, "at": "off-paw"},
        "follower": {"to": hob.id},
        "stash": {"to": table.party.stash.id},
        "fellow": {"to": sorrel.id},
        "other bank": {"to": sorrel.bank.id},
    }[to]
    assert "Tansy pays a fee of 1p." in saved(player.post(MOVE, *banked, **data))
    assert (pips(table, rich, rich.bank), cards(table, rich.bank)) == ([199, 400], {})


def test_a_card_stays_in_the_bank_until_its_fee_can_be_paid(table, player, sorrel):
    player.post(MOVE, *table.card(sorrel, "pack-1"), to=sorrel.bank.id)
    with nothing_changes():
        reply = player.post(MOVE, *table.card(sorrel.bank, "bank"), to=sorrel.id)
    assert "Too few pips: the fee on Spear is 1p, and Sorrel has 0." in refusal(reply)


def test_there_is_no_way_round_the_fee(table, player, rich, banked):
    shown = player.get("mausritter:card-more", *banked)
    assert "Taking it out costs 1p." in words(shown)
    with nothing_changes():
        for verb in ("sell", "edit-card", "refill"):
            reply = player.post(f"mausritter:{verb}", *banked, price="10", value="0")
            assert "Take Torches from the bank first." in refusal(reply)
        reply = player.post("mausritter:pass-pips", table.slug, rich.bank.id, to=rich.id, amount=5)
        assert reply.status_code == 404
        refusal(player.submit(BANK, rich.character.slug, amount="-5"))
        refusal(player.post("mausritter:catalogue", table.slug, to=rich.bank.id, key="net"))


def test_a_banked_card_is_offered_nothing_that_would_be_refused(player, banked):
    assert buttons(player.get("mausritter:card-more", *banked)) == {}


def test_a_bank_is_its_own_mouses(table, player, fellow, hob, burr, rich, banked):
    with nothing_changes():
        assert fellow.post(MOVE, *banked, to=burr.id).status_code == 403
        assert fellow.post(MOVE, *table.card(burr, "main-paw"), to=rich.bank.id).status_code == 403
        assert player.post(BANK, hob.character.slug, way="deposit", amount=1).status_code == 404


def test_the_balance_can_be_corrected_by_hand_with_no_fee(table, player, fellow, rich, banked):
    balance = ("mausritter:pips", table.slug, rich.bank.id)
    assert "Correct" in buttons(player.get(BANK, rich.character.slug))
    assert "Hand some over" not in buttons(player.get(*balance))
    reply = player.submit(*balance, pips="-150")
    assert "The bank balance of Tansy is corrected. 400 → 250" in saved(reply)
    with nothing_changes():
        assert "Too few pips" in refusal(player.submit(*balance, pips="-251"))
        assert fellow.post(*balance, pips="0").status_code == 403
    assert pips(table, rich, rich.bank) == [200, 250]
