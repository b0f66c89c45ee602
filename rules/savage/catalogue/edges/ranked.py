"""Edges that come with experience."""

from rules.savage.catalogue.edges.edge import Edge
from rules.savage.catalogue.qualities import bonus
from rules.savage.traits import Attribute, Derived, Rank, Skill

SEASONED = (
    Edge(
        "block",
        "Block",
        "A sound guard: +1 Parry.",
        bonus(1, Derived.PARRY),
        rank=Rank.SEASONED,
        needs={Skill.FIGHTING: 8},
    ),
    Edge(
        "combat-reflexes",
        "Combat Reflexes",
        "Rallies fast: +2 to stop being Shaken.",
        rank=Rank.SEASONED,
    ),
    Edge(
        "dead-shot",
        "Dead Shot",
        "On a Joker, ranged damage doubles.",
        rank=Rank.SEASONED,
        needs={Skill.SHOOTING: 10},
    ),
    Edge(
        "dodge",
        "Dodge",
        "Missiles are at −1 to hit this mouse.",
        rank=Rank.SEASONED,
        needs={Attribute.AGILITY: 8},
    ),
    Edge(
        "double-shot",
        "Double Shot",
        "Two arrows on one roll at −2, at short range.",
        bonus(-2, Skill.SHOOTING, when="two arrows"),
        rank=Rank.SEASONED,
        needs={Skill.SHOOTING: 10},
    ),
    Edge(
        "frenzy",
        "Frenzy",
        "A second blow each round, at −2.",
        bonus(-2, Skill.FIGHTING, when="an extra blow"),
        rank=Rank.SEASONED,
        needs={Skill.FIGHTING: 10},
    ),
    Edge(
        "hold-the-line",
        "Hold the Line!",
        "Followers get +1 Toughness.",
        rank=Rank.SEASONED,
        needs={Attribute.SMARTS: 8},
        after=("command",),
    ),
    Edge(
        "improved-berserk",
        "Improved Berserk",
        "A benny brings on the rage at will.",
        rank=Rank.SEASONED,
        after=("berserk",),
    ),
    Edge(
        "inspire", "Inspire", "Followers get +1 on Spirit.", rank=Rank.SEASONED, after=("command",)
    ),
    Edge(
        "level-headed",
        "Level Headed",
        "Draws two initiative cards and keeps the better.",
        rank=Rank.SEASONED,
        needs={Attribute.SMARTS: 8},
    ),
    Edge(
        "improved-level-headed",
        "Improved Level Headed",
        "Draws three initiative cards and keeps the best.",
        rank=Rank.SEASONED,
        improves="level-headed",
    ),
    Edge(
        "marksman",
        "Marksman",
        "Standing still is as good as aiming: +2 Shooting.",
        bonus(2, Skill.SHOOTING, when="standing still"),
        rank=Rank.SEASONED,
    ),
    Edge(
        "mighty-blow",
        "Mighty Blow",
        "On a Joker, melee damage doubles.",
        rank=Rank.SEASONED,
        needs={Skill.FIGHTING: 10},
    ),
    Edge(
        "scamper",
        "Scamper",
        "Anything bigger than a mouse is at −1 to hit.",
        rank=Rank.SEASONED,
        needs={Attribute.AGILITY: 8},
    ),
)

VETERAN = (
    Edge(
        "fervor",
        "Fervor",
        "Followers deal +1 damage in melee.",
        rank=Rank.VETERAN,
        needs={Attribute.SPIRIT: 8},
        after=("command",),
    ),
    Edge(
        "giant-killer",
        "Giant Killer",
        "Deals a d6 more to animals of Size +3 and up.",
        rank=Rank.VETERAN,
    ),
    Edge(
        "guard-captain",
        "Guard Captain",
        "Gives orders to the Guard: +2 Charisma among mice.",
        bonus(2, Derived.CHARISMA),
        rank=Rank.VETERAN,
        after=("patrol-leader", "natural-leader"),
    ),
    Edge(
        "harder-to-kill",
        "Harder to Kill",
        "Cheats death half the time.",
        rank=Rank.VETERAN,
        after=("hard-to-kill",),
    ),
    Edge(
        "improved-block",
        "Improved Block",
        "A flawless guard: +2 Parry in all.",
        bonus(2, Derived.PARRY),
        rank=Rank.VETERAN,
        improves="block",
    ),
    Edge(
        "improved-frenzy",
        "Improved Frenzy",
        "A second blow each round, at no cost.",
        rank=Rank.VETERAN,
        improves="frenzy",
    ),
    Edge(
        "improved-sweep",
        "Improved Sweep",
        "One swing at every foe in reach, at no cost.",
        rank=Rank.VETERAN,
        improves="sweep",
    ),
)
