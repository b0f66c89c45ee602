"""Short ways to write the rules' inventories and mice, and to read them back. None is saved."""

from dataclasses import replace
from itertools import count

from rules.dice import TypedDice
from rules.mausritter.cards import Card
from rules.mausritter.catalogue import CATALOGUE, PURSE
from rules.mausritter.inventory import Inventory
from rules.mausritter.mouse import Calling, Mouse
from rules.mausritter.scores import Score, Stat
from rules.mausritter.settling import CardShifted
from rules.mausritter.slots import BANK, HIRELING, MOUSE, STASH, Place
from rules.mausritter.swords import forge
from tests.support.mausritter.legality import assert_legal

FACES = {**CATALOGUE, "purse": PURSE}
PACK = ("pack-1", "pack-2", "pack-3", "pack-4", "pack-5", "pack-6")
SLOTS = (*PACK, "body-1", "body-2", "off-paw", "main-paw")

_ids = count(1)


def card(text, at="overflow"):
    """A key, then "turned" and a * for each marked dot if wanted: "spear turned **". Or a face."""
    if not isinstance(text, str):
        return Card(next(_ids), text, Place(at))
    key, *words = text.split()
    return Card(next(_ids), FACES[key], Place(at), "turned" in words, text.count("*"))


def inventory(places=None, *, pips=0, grit=0, layout=MOUSE, holder="Pip"):
    """Each card is named at its top left slot. Places off the grid may take a list."""
    cards = tuple(
        card(text, at)
        for at, texts in (places or {}).items()
        for text in (texts if isinstance(texts, list | tuple) else [texts])
    )
    built = Inventory(holder, layout, cards, pips, grit)
    assert_legal(built)
    return built


def hireling(places=None, **others):
    return inventory(places, layout=HIRELING, holder="Hob", **others)


def stash(*texts, pips=0):
    return inventory({"stash": texts}, pips=pips, layout=STASH, holder="the party")


def bank(*texts, pips=0):
    return inventory({"bank": texts}, pips=pips, layout=BANK, holder="the bank")


def magic_sword(power="fae", curse="", weight="medium"):
    return forge(TypedDice(()), weight=weight, power=power, curse=curse)


def chalk(*, but=(), on=SLOTS):
    """One-slot filler, which `layout_of` leaves out."""
    return {slot: "chalk" for slot in on if slot not in but}


def mouse(places=None, *, level=1, xp=0, pips=0, layout=MOUSE, **scores):
    """Scores are given as `STR=9` or, if wounded, `STR=(5, 9)`."""
    grit = {1: 0, 2: 1, 3: 2, 4: 2}.get(level, 3)
    scores = {"STR": 9, "DEX": 9, "WIL": 9, "HP": 6} | scores
    return Mouse(
        inventory(places, pips=pips, grit=grit, layout=layout),
        {
            Stat[name]: Score(*value) if isinstance(value, tuple) else Score.full(value)
            for name, value in scores.items()
        },
        level,
        xp,
    )


def follower(places=None, *, wage=1, **others):
    who = mouse(places, layout=HIRELING, **others)
    held = replace(who.inventory, holder="Hob")
    return replace(who, inventory=held, calling=Calling.HIRELING, wage=wage)


def warband(places=None, **others):
    who = mouse(places, layout=HIRELING, **{"STR": 10, "DEX": 10, "WIL": 10} | others)
    held = replace(who.inventory, holder="The Thorns", scale=20)
    return replace(who, inventory=held, calling=Calling.WARBAND, wage=1000)


def stored(held):
    """As after saving: every card has an id that no other inventory uses."""
    return replace(
        held, cards=tuple(c if c.id > 0 else replace(c, id=next(_ids)) for c in held.cards)
    )


def card_at(held, place):
    return held.at(Place(place))[0]


def id_at(held, place):
    return card_at(held, place).id


def layout_of(held):
    """What `inventory` takes, without the chalk. Checks on the way that it is legal."""
    assert_legal(held)
    places = {}
    for one in held.cards:
        if one.face.key != "chalk":
            words = [one.face.key, "turned" * one.turned, "*" * one.marked]
            places.setdefault(one.at.value, []).append(" ".join(filter(None, words)))
    return {at: texts[0] if len(texts) == 1 else texts for at, texts in places.items()}


def scores_of(who, *names):
    return [(who.scores[Stat[name]].current, who.scores[Stat[name]].maximum) for name in names]


def kinds(events):
    return [event.kind for event in events]


def facts(events, kind):
    """The stored facts of the one event of this kind."""
    (found,) = (event.facts for event in events if event.kind == kind)
    return found


def shifts(events):
    return [(event.card, event.to) for event in events if isinstance(event, CardShifted)]
