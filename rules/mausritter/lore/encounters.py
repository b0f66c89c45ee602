"""Entries for a d6 encounter table. Whoever is met is already busy with something."""

from collections.abc import Sequence
from enum import StrEnum

from rules.dice import Dice
from rules.mausritter.lore.generators import Results
from rules.mausritter.lore.variety import unused
from rules.tables import Table


class Rarity(StrEnum):
    COMMON = "common"
    UNCOMMON = "uncommon"
    STRANGE = "strange"


RARITIES = Table(
    "Rarity", 1, 6, {(1, 3): Rarity.COMMON, (4, 5): Rarity.UNCOMMON, (6, 6): Rarity.STRANGE}
)

# Which part of a site's theme each rarity comes from.
SOURCES = {Rarity.COMMON: "inhabitants", Rarity.UNCOMMON: "rivals", Rarity.STRANGE: "secret"}

# Face for face with a site's inhabitants.
BANDS = Table.of(
    "Who is met",
    ("A wild-eyed mouse", "d4 ragged mice", "d6 starving mice"),
    ("A mouse who glows faintly", "d4 mice with moth wings", "Two mice who share one voice"),
    ("A rat lookout", "d4 rat cutpurses", "d6 rat bruisers"),
    ("A lost gecko", "d4 foreign hamsters", "A jewelled scorpion"),
    ("A warped old caretaker", "d4 stooped, eyeless residents", "A thing in its old finery"),
    ("A pale ghost", "d4 cold, drifting lights", "A wailing shade"),
    ("A faerie scout", "d4 faerie archers", "A faerie captain on a moth"),
    ("The snake", "The snake, half out of its skin", "d4 of the snake’s hatchlings"),
    ("d6 ants", "d4 earwigs", "A centipede"),
    ("d4 mice in the cat’s livery", "The cat’s rat steward", "The cat lord itself"),
)

# Face for face with a site's secret.
ODDITIES = Table.of(
    "Something strange",
    "A walking heap of humming pebbles",
    "A shaggy thing from before there were mice",
    "A huge white rat with a wire in its skull",
    "The crowned ghost of a queen",
    "A blind, pale crawler from far below",
    "A faerie knight in a mask of leaves",
)

WILDLIFE = {
    Rarity.COMMON: Table.of(
        "Common in the wild",
        "d4 foraging mice",
        "A pedlar with a pack beetle",
        "d6 rat footpads",
        "A column of ants",
        "A young frog knight",
        "d4 mice of the local watch",
    ),
    Rarity.UNCOMMON: Table.of(
        "Uncommon in the wild",
        "A hunting spider",
        "A centipede",
        "Two crows",
        "A grass snake",
        "A short-sighted hedgehog",
        "A hedge wizard in a thimble hat",
    ),
    Rarity.STRANGE: Table.of(
        "Strange in the wild",
        "An owl sorcerer",
        "A cat lord, far from home",
        "d6 faeries in their finery",
        "The ghost of a drowned traveller",
        "A stoat in a necklace of tails",
        "A clockwork mouse",
    ),
}

DOINGS = Table.of(
    "What it is doing",
    "hunting for something lost",
    "lying in wait",
    "fast asleep",
    "dragging a heavy prize",
    "nursing a fresh wound",
    "in full flight from something worse",
    "squaring up for a fight",
    "guarding the way ahead",
    "following a trail",
    "stuck fast and furious about it",
    "gloating over a captive",
    "making a terrible din",
    "hiding badly",
    "going round in circles",
    "scraping out a hole",
    "staring at something shiny",
    "inspecting a picked-clean skeleton",
    "shivering and soaked through",
    "trying to get past unseen",
    "watching the way the party came",
)


def site_encounters(dice: Dice, theme: Results) -> list[str]:
    entries: list[str] = []
    for face in RARITIES.totals:
        entries.append(met_in_a_site(dice, theme, face, entries))
    return entries


def wild_encounters(dice: Dice) -> list[str]:
    entries: list[str] = []
    for face in RARITIES.totals:
        entries.append(met_in_the_wild(dice, face, entries))
    return entries


def met_in_a_site(dice: Dice, theme: Results, face: int, others: Sequence[str] = ()) -> str:
    rarity = RARITIES.at(face)
    source = theme[SOURCES[rarity]]
    if source.own:
        who = source.text.rstrip(".")
    elif rarity is Rarity.STRANGE:
        who = ODDITIES.at(source.face)
    else:
        band = BANDS.at(source.face)
        who = band[(face - 1) % len(band)]
    return f"{who}, {unused(DOINGS, dice, others)}"


def met_in_a_room(dice: Dice, theme: Results) -> str:
    return met_in_a_site(dice, theme, sum(RARITIES.throw(dice)))


def met_in_the_wild(dice: Dice, face: int, others: Sequence[str] = ()) -> str:
    return f"{unused(WILDLIFE[RARITIES.at(face)], dice, others)}, {unused(DOINGS, dice, others)}"
