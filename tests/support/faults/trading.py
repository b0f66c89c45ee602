"""Actions that each change several rows, and the sums that show whether any was torn or lost."""

from collections import Counter
from typing import NamedTuple
from uuid import uuid4

from django.urls import reverse

from tests.support.factories import PlayerFactory
from tests.support.live import cookie_of
from tests.support.mausritter.factories import MouseFactory

PIPS = 120


class Deal(NamedTuple):
    """A request as a page makes it. Sending it twice is a retry."""

    path: str
    headers: dict
    form: dict

    @property
    def key(self):
        return self.form["action_key"]

    def send(self, server, **headers):
        response = server.request(self.path, self.headers | headers, self.form)
        response.text = response.content.decode()
        return response


class Market:
    """Four mice in a ring, each with a card and some pips to hand on."""

    def __init__(self, table):
        self.table = table
        player = PlayerFactory(table=table, name="Robin")
        self.mice = [
            MouseFactory(table=table, player=player, name=name, places={"pack-1": card}, pips=PIPS)
            for name, card in zip(
                ["Sorrel", "Burr", "Tansy", "Hob"],
                ["needle", "lens", "torches", "rations"],
                strict=True,
            )
        ]
        self.cards = [table.card(mouse, "pack-1")[2] for mouse in self.mice]
        self._headers = {"HX-Request": "true", **cookie_of(table.gm)}
        self._first_holders = self._holders()
        self._first_version = table.campaign.version

    def pay(self, turn, amount=1):
        giver, taker = self._neighbours(turn)
        return self._deal("mausritter:pass-pips", giver.id, to=taker.id, amount=amount)

    def hand_on(self, card, step):
        """The card's step-th move round the ring, which is refused before the one before it."""
        giver, taker = self._neighbours(card + step)
        return self._deal("mausritter:move", giver.id, self.cards[card], to=taker.id)

    def audit(self):
        """Check the rows and the version against the log, and return the keys in the log."""
        campaign = self.table.campaign
        entries = campaign.entries.filter(revised__gt=self._first_version).exclude(key="")
        pips = Counter({mouse.name: PIPS for mouse in self.mice})
        holders = dict(self._first_holders)
        for entry in entries.order_by("pk"):
            kind, facts = entry.events[0]["kind"], entry.events[0]["facts"]
            if kind == "pips_passed":
                pips[facts["who"]] -= facts["amount"]
                pips[facts["taker"]] += facts["amount"]
            else:
                assert holders[facts["card"]] == facts["who"]
                holders[facts["card"]] = facts["taker"]
        assert {mouse.name: mouse.inventory.pips for mouse in self._stored()} == pips
        assert self._holders() == holders
        keys = [entry.key for entry in entries]
        assert len(set(keys)) == len(keys) == campaign.version - self._first_version
        return set(keys)

    def _stored(self):
        return self.table.party.members.values()

    def _holders(self):
        return {card.name: mouse.name for mouse in self._stored() for card in mouse.inventory.cards}

    def _neighbours(self, turn):
        return self.mice[turn % 4], self.mice[(turn + 1) % 4]

    def _deal(self, route, *args, **form):
        path = reverse(route, args=[self.table.slug, *args])
        return Deal(path, self._headers, {**form, "action_key": uuid4().hex})
