"""The demo's mice, each with the name of its player's seat."""

from rules.savage.background import Background, Cloak, Fur
from rules.savage.creation import Build
from rules.savage.traits import Attribute, Skill

PATROL = {
    "Player 1": Build(
        "Bracken",
        {Attribute.AGILITY: 8, Attribute.SPIRIT: 6, Attribute.STRENGTH: 6, Attribute.VIGOR: 6},
        {
            Skill.FIGHTING: 10,
            Skill.ATHLETICS: 8,
            Skill.BOATING: 4,
            Skill.GUTS: 6,
            Skill.PERSUASION: 6,
            Skill.SURVIVAL: 4,
            Skill.BATTLE: 4,
            Skill.SHOOTING: 6,
        },
        hindrances=("heroic", "loyal", "fiery"),
        edges=("patrol-leader", "quick"),
        weapon="spear",
        background=Background(
            "Carpenter",
            "Flintrust",
            "Steady, blunt",
            "Her old mentor",
            "A ferry mouse whom she fined",
        ),
    ),
    "Player 2": Build(
        "Teasel",
        {Attribute.AGILITY: 8, Attribute.SMARTS: 8, Attribute.SPIRIT: 6},
        {
            Skill.SHOOTING: 8,
            Skill.HEALING: 6,
            Skill.SURVIVAL: 8,
            Skill.TRACKING: 8,
            Skill.GUTS: 6,
            Skill.ATHLETICS: 6,
        },
        hindrances=("curious", "cautious", "bad-eyes"),
        edges=("woodsmouse", "alertness"),
        weapon="bow",
        background=Background("Cartographer", "Lockhaven", fur=Fur.GREY, cloak=Cloak.BLUE),
    ),
    "Player 3": Build(
        "Pip",
        {Attribute.AGILITY: 6, Attribute.SPIRIT: 6, Attribute.VIGOR: 6},
        {
            Skill.SHOOTING: 6,
            Skill.ATHLETICS: 6,
            Skill.GUTS: 6,
            Skill.TAUNT: 6,
            Skill.HUSBANDRY: 4,
        },
        hindrances=("tenderpaw", "big-mouth", "cant-swim"),
        edges=("luck", "fleet-footed"),
        weapon="sling",
        background=Background("Apiarist", "Flintrust", "Eager, loud", fur=Fur.BLONDE),
    ),
}
