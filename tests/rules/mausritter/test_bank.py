import pytest

from rules.mausritter.bank import deposit, pay_for_card, withdraw
from rules.mausritter.belongings import give
from rules.outcomes import Refusal
from tests.support.mausritter.builders import bank, facts, id_at, inventory, layout_of


def test_the_fee_comes_out_of_what_is_withdrawn():
    (pip, vault), events = withdraw(inventory(), bank(pips=400), 150)
    assert (facts(events, "banked")["fee"], vault.pips, pip.pips) == (2, 250, 148)


@pytest.mark.parametrize(("amount", "gained"), [(1, 0), (100, 99), (101, 99), (400, 396)])
def test_the_fee_is_one_in_a_hundred_rounded_up(amount, gained):
    (pip, _), _ = withdraw(inventory(), bank(pips=400), amount)
    assert pip.pips == gained


def test_a_deposit_is_free_and_the_bank_needs_no_purses():
    (pip, vault), _ = deposit(inventory({"pack-1": "purse"}, pips=500), bank(pips=7), 490)
    assert (pip.pips, pip.cards, vault.pips, vault.cards) == (10, (), 497, ())


@pytest.mark.parametrize(
    ("action", "amount", "cause"),
    [
        (deposit, 11, "Too few pips: Pip has 10, not 11"),
        (withdraw, 21, "Too few pips: the bank has 20, not 21"),
        (deposit, -5, "at least 1 pip"),
        (withdraw, 0, "at least 1 pip"),
    ],
)
def test_a_refused_amount_says_why(action, amount, cause):
    with pytest.raises(Refusal, match=cause):
        action(inventory(pips=10), bank(pips=20), amount)


@pytest.mark.parametrize(("carried", "left"), [(9, (4, 5)), (3, (0, 3)), (0, (0, 0))])
def test_a_cards_fee_comes_from_carried_pips_then_banked_ones(carried, left):
    vault = bank("heavy-armour", pips=5)
    (pip, vault), events = pay_for_card(inventory(pips=carried), vault, vault.cards[0])
    assert (pip.pips, vault.pips) == left
    assert facts(events, "fee_paid")["fee"] == 5


def test_a_card_with_no_value_leaves_free():
    pip, vault = inventory(), bank("compass")
    assert pay_for_card(pip, vault, vault.cards[0]) == ((pip, vault), [])


def test_a_card_stays_if_its_fee_cannot_be_met():
    vault = bank("heavy-armour", pips=2)
    with pytest.raises(Refusal, match="the fee on Heavy armour is 5p, and Pip has 4"):
        pay_for_card(inventory(pips=2), vault, vault.cards[0])


def test_a_banked_card_keeps_its_dots():
    pip = inventory({"main-paw": "sword **"})
    (pip, vault), _ = give(pip, bank(), id_at(pip, "main-paw"))
    assert layout_of(vault) == {"bank": "sword **"}
    (_, pip), events = give(vault, pip, id_at(vault, "bank"))
    assert layout_of(pip) == {"pack-1": "sword **"}
    assert facts(events, "card_given")["from_bank"]


def test_a_condition_cannot_be_banked():
    pip = inventory({"pack-1": "hungry"})
    with pytest.raises(Refusal, match="is a condition"):
        give(pip, bank(), id_at(pip, "pack-1"))
