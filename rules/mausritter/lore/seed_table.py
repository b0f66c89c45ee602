"""The d66 table of adventure seeds: one d6 picks a table, and another its row."""

from typing import NamedTuple

from rules.tables import Table


class Seed(NamedTuple):
    creature: str
    problem: str
    complication: str


# fmt: off
SEEDS = Table.of(
    "Seed, first die",
    Table.of(
        "Seed, second die",
        Seed("An angler", "Stands charged with a crime", "One of the party’s hirelings did it"),
        Seed("A rowdy household", "Needs somewhere new to live", "A river lies in the way"),
        Seed("A wizard", "Has someone on their tail", "It is their shadow, come loose"),
        Seed("A cockroach drover", "Dug up a baffling relic", "Their memory is gone"),
        Seed("A smallholder", "Saw a sign that bodes ill", "The foe wears a false face"),
        Seed("A mayor", "Is plotting a rival’s death", "It touches the home of one of the party"),
    ),
    Table.of(
        "Seed, second die",
        Seed("A gatherer", "Means to get back a vanished treasure", "Weird beasts stand guard"),
        Seed("A grocer", "Came home to a ruin", "The foe is their dearest friend"),
        Seed("A pedlar", "Was robbed of what they prize most", "They are the real villain"),
        Seed("A pigeon rider", "Was carried off", "A friend of the party is mixed up in it"),
        Seed("A brewer", "Was banished from home", "Someone planted the evidence"),
        Seed("A herb doctor", "Is after a scarce remedy", "There is almost no time"),
    ),
    Table.of(
        "Seed, second die",
        Seed("A courier", "Is hopelessly astray", "What they know must get through"),
        Seed("A tramp", "Was robbed of every crumb", "The foe had just cause"),
        Seed("A laboratory mouse", "Is fleeing the humans", "An implant gives them away"),
        Seed("A tinner", "Was held up by robbers", "The foe is reeling with drink"),
        Seed("A pastry cook", "Swallowed a deadly berry", "The foe is their own kin"),
        Seed("A wandering knight", "Cannot find a relative", "They have not long to live"),
    ),
    Table.of(
        "Seed, second die",
        Seed("A tithe gatherer", "Has mislaid a fortune", "They are too drunk to stand"),
        Seed("A clan mother", "Is blamed for a killing", "The foe can take any shape"),
        Seed("A gold panner", "Cannot budge their baggage tortoise", "The rags hide great wealth"),
        Seed("A master tunneller", "Was found slain", "A rival of the party has a paw in it"),
        Seed("A noblemouse", "Is besieged at home", "The foe is paying back a wrong"),
        Seed("A robber rat", "Plans to burgle a rival", "The place has a ghost"),
    ),
    Table.of(
        "Seed, second die",
        Seed("A queen bee", "Is moving her court", "Her subjects are against it"),
        Seed("An ant captain", "Has foes closing in", "They are gravely hurt"),
        Seed("An owl sorcerer", "Covets a spell that few have seen", "It lies far underground"),
        Seed("A cat lord", "Is bored, and demands amusement", "They have the party cornered"),
        Seed("A duckling", "Cannot find Mother", "The goal is on an island"),
        Seed("A huge millipede", "Longs for a cosy bed",
             "It takes something that the party carries"),
    ),
    Table.of(
        "Seed, second die",
        Seed("An envoy from Lilliput", "Seeks an audience with the mouse queen",
             "They give offence at every turn"),
        Seed("A bound ghost", "Pines for a lost sweetheart", "They are tied to one spot"),
        Seed("A faerie herald", "Has come to steal a mouse away",
             "They have their eye on one of the party"),
        Seed("A cloud of midges", "Means to rob one of the party",
             "The foe is a master of the craft"),
        Seed("An old, old spider", "Misses an heirloom of great age",
             "They swallowed it themselves"),
        Seed("A fledgling", "Is stranded far from the nest", "The way lies up a tree"),
    ),
)
# fmt: on
