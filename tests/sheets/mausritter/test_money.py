import pytest

from tests.support.mausritter.factories import MouseFactory
from tests.support.reading import buttons, filled, refusal, saved, words
from tests.support.stored import cards, held, nothing_changes, pips

MOVE = "mausritter:move"
BANK = "mausritter:bank"


@pytest.fixture
def dock(table, player):
    return MouseFactory(table=table, player=player, name="Dock", pips=20)


@pytest.fixture
def banked(table, player, rich):
    """The address of Tansy's torches, in the bank beside 400p."""
    saved(player.submit(BANK, rich.character.slug, amount="400"))
    saved(player.post(MOVE, *table.card(rich, "pack-1"), to=rich.bank.id))
    return table.card(rich.bank, "bank")


def take_some(person, page):
    opened = person.client.get(buttons(page)["0p"])
    return filled(person.client.get(buttons(opened)["Take some"])).get("to")


@pytest.mark.parametrize(
    ("typed", "pips", "said"),
    [
        ("0", 0, "Dock parts with 20p."),
        ("1,200", 1200, "Dock gains 1,180p. 20 → 1,200 Dock now carries 4 purses."),
        (" 12 ", 12, "Dock parts with 8p."),
        ("+5", 25, "Dock gains 5p."),
        ("+20", 40, "Dock gains 20p."),
        ("9,999,999", 9_999_999, "Dock is encumbered."),
    ],
)
def test_setting_pips(table, player, dock, typed, pips, said):
    assert said in saved(player.submit("mausritter:pips", table.slug, dock.id, pips=typed))
    assert held(table, dock).pips == pips
    assert player.open("sheet", dock.character.slug).status_code == 200


@pytest.mark.parametrize(("typed", "pips"), [("20", 50), ("+5", 55)])
def test_a_stale_dialog_keeps_what_came_meanwhile(table, gm, player, dock, typed, pips):
    stale = filled(player.get("mausritter:pips", table.slug, dock.id))
    gm.submit("mausritter:pips", table.slug, dock.id, pips="50")
    saved(player.post("mausritter:pips", table.slug, dock.id, **stale | {"pips": typed}))
    assert held(table, dock).pips == pips


def test_pips_pass_through_the_stash_and_purses_follow(table, player, fellow, dock, burr):
    stash = table.party.stash
    player.submit("mausritter:pips", table.slug, dock.id, pips="400")
    given = player.submit("mausritter:pass-pips", table.slug, dock.id, amount="300")
    assert "Dock hands 300p to the party stash. Dock needs no purse now." in saved(given)
    taken = fellow.submit("mausritter:pass-pips", table.slug, stash.id, amount="260")
    assert "Burr takes 260p from the party stash." in saved(taken)
    assert [held(table, holder).pips for holder in (dock, stash, burr)] == [100, 40, 260]
    assert (cards(table, dock), cards(table, burr)) == ({}, {"main-paw": "axe", "pack-1": "purse"})


def test_dots_last_through_paw_bank_stash_and_another_mouse(table, player, fellow, rich, burr):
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


def test_spending_on_the_community_earns_xp(table, player, rich, hob):
    reply = player.submit("mausritter:donate", rich.character.slug, amount="95", purpose="a well")
    assert "Tansy spends 95p on the community: a well. Tansy gains 9 XP." in saved(reply)
    assert (table.again(rich).row.xp, pips(table, rich)) == (9, [505])
    assert player.get("mausritter:donate", hob.character.slug).status_code == 404


@pytest.mark.parametrize(("touched", "left"), [("pips", 600), ("", 40)])
def test_pips_are_set_back_only_if_they_were_typed(table, gm, player, rich, touched, left):
    args = ("mausritter:pips", table.slug, rich.id)
    opened = filled(player.get(*args))
    gm.submit(*args, pips="40")

    saved(player.post(*args, **opened, touched=touched))

    assert table.again(rich).inventory.pips == left


@pytest.mark.parametrize("viewer", ["gm", "player"])
def test_the_stash_pays_the_mouse_whose_sheet_is_open(request, table, burr, sorrel, rich, viewer):
    person = request.getfixturevalue(viewer)
    sheet = person.open("sheet", rich.character.slug)

    assert take_some(person, sheet) == [str(rich.id)]


def test_with_no_sheet_open_the_stash_pays_ones_own_mouse_or_asks(table, gm, player, burr, sorrel):
    assert take_some(player, player.open("party", table.slug)) == [str(sorrel.id)]
    assert take_some(gm, gm.open("party", table.slug)) is None


@pytest.mark.parametrize(
    ("way", "amount", "told"),
    [
        ("withdraw", 100, "You get 99p, after a fee of 1p."),
        ("withdraw", 101, "Too few pips: the bank has 100, not 101."),
        ("deposit", 501, "Too few pips: Tansy has 500, not 501."),
    ],
)
def test_the_bank_previews_what_it_will_do(player, rich, way, amount, told):
    player.submit("mausritter:bank", rich.character.slug, amount=100)

    shown = player.submit("mausritter:bank", rich.character.slug, way=way, amount=amount, preview=1)

    assert told in words(shown)
    assert ("You get" in words(shown)) == (amount == 100)
