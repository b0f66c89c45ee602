"""What holds after any run of actions by a mouse, its hireling and the stash."""

import json
from collections import Counter
from contextlib import suppress
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from rules.mausritter import belongings, moves, pips
from rules.mausritter.slots import SHAPES, Place
from rules.outcomes import Refusal
from tests.rules.mausritter.builders import FACES, hireling, inventory, stash, stored
from tests.rules.mausritter.legality import assert_legal
from tests.rules.seeded import seeded

KEYS = ["torches", "sword", "hungry", "spear", "light-armour", "treasure-4", "treasure-6"]
VERBS = ["gain", "move", "turn", "give", "drop", "discard", "clear", "mark", "reshape", "pay"]


class Party:
    """The inventories, beside a plain ledger of the cards and pips that should be in them."""

    def __init__(self, random):
        self.random = random
        self.held = [inventory(grit=2), hireling(grit=1), stash(pips=3000)]
        self.ledger = Counter()
        for who in (0, 0, 0, 0, 1, 1, 2, 2):
            self.play("gain", who)

    def play(self, verb, who):
        if verb in ("gain", "pay"):
            arguments = ()
        elif cards := self.held[who].cards:
            arguments = (self.random.choice(cards),)
        else:
            return
        with suppress(Refusal):
            getattr(self, verb)(who, *arguments)

    def gain(self, who):
        face = FACES[self.random.choice(KEYS)]
        self._keep(who, belongings.gain(self.held[who], face))
        self.ledger[face, 0] += 1

    def move(self, who, card):
        self._keep(who, moves.move(self.held[who], card.id, self.random.choice(list(Place))))

    def turn(self, who, card):
        self._keep(who, moves.turn(self.held[who], card.id))

    def give(self, who, card, to=None):
        self._exchange(who, belongings.give, card.id, to)

    def drop(self, who, card):
        self.give(who, card, self.random.choice(list(Place)))

    def pay(self, who):
        self._exchange(who, pips.pass_pips, self.random.choice([1, 249, 250, 251, 1500]))

    def discard(self, who, card):
        self._keep(who, belongings.discard(self.held[who], card.id))
        self.ledger[card.face, card.marked] -= 1

    def clear(self, who, card):
        self._keep(who, belongings.clear_by_hand(self.held[who], card.id))
        self.ledger[card.face, card.marked] -= 1

    def mark(self, who, card):
        self._keep(who, belongings.mark(self.held[who], card.id, 1))
        self.ledger[card.face, card.marked] -= 1
        self.ledger[card.face, card.marked + 1] += 1

    def reshape(self, who, card):
        face = replace(card.face, shape=self.random.choice(SHAPES))
        self._keep(who, belongings.rewrite(self.held[who], card.id, face))
        self.ledger[card.face, card.marked] -= 1
        self.ledger[face, card.marked] += 1

    def _exchange(self, who, action, *arguments):
        taker = (who + self.random.choice([1, 2])) % 3
        (emptier, fuller), events = action(self.held[who], self.held[taker], *arguments)
        self._keep(who, (emptier, events))
        self._keep(taker, (fuller, events))

    def _keep(self, who, outcome):
        after, events = outcome
        json.dumps([dict(event.facts) for event in events])
        self.held[who] = stored(after)


def steps(random):
    party = Party(random)
    for _ in range(40):
        party.play(random.choice(VERBS), random.choice([0, 0, 1, 2]))
        yield party


def covered(action, card, *arguments):
    """The places that the card covers after the action, or None if it is refused."""
    try:
        after, _ = action(*arguments)
    except Refusal:
        return None
    after = after[1] if isinstance(after, tuple) else after
    assert_legal(after)
    landed = after.card(card.id)
    return after.slots_of(landed) or {landed.at}


RANDOMS = st.randoms(use_true_random=True)


@seeded(200)
@given(RANDOMS)
def test_inventories_stay_legal_and_nothing_is_lost_or_doubled(random):
    for party in steps(random):
        for held in party.held:
            assert_legal(held)
        cards = [card for held in party.held for card in held.cards if not card.face.is_purse]
        assert len({card.id for card in cards}) == len(cards)
        assert Counter((card.face, card.marked) for card in cards) == party.ledger
        assert sum(held.pips for held in party.held) == 3000


@seeded(50)
@given(RANDOMS)
def test_landings_promise_exactly_what_a_move_does(random):
    *_, party = steps(random)
    for held in party.held:
        for card in held.cards:
            promised = moves.landings(held, card)
            for to in set(Place) - held.slots_of(card) - {card.at}:
                assert covered(moves.move, card, held, card.id, to) == promised.get(to)


@seeded(50)
@given(RANDOMS)
def test_landings_promise_exactly_what_a_drop_from_another_inventory_does(random):
    *_, party = steps(random)
    pip, hob, common = party.held
    for giver, taker in [(pip, hob), (hob, pip), (common, pip)]:
        for card in (c for c in giver.cards if not c.face.is_condition and not c.face.is_purse):
            promised = moves.landings(taker, card)
            for to in Place:
                assert covered(belongings.give, card, giver, taker, card.id, to) == promised.get(to)
