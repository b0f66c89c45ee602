"""Edges that any mouse may learn."""

from rules.savage.catalogue.edges.edge import Choice, Edge
from rules.savage.catalogue.qualities import bonus
from rules.savage.traits import Attribute, Derived, Skill

GENERAL = (
    Edge(
        "beast-master",
        "Beast Master",
        "A benny buys a ride on a friendly beast.",
        needs={Attribute.SPIRIT: 8, Skill.HUSBANDRY: 4},
    ),
    Edge("bug-bond", "Bug Bond", "Shares bennies with a pet insect."),
    Edge(
        "bug-master",
        "Bug Master",
        "Has a pet insect, and the others leave it be.",
        needs={Attribute.SPIRIT: 6},
    ),
    Edge(
        "charismatic",
        "Charismatic",
        "Easy to like: +2 Charisma.",
        bonus(2, Derived.CHARISMA),
        needs={Attribute.SPIRIT: 8},
    ),
    Edge(
        "command",
        "Command",
        "Followers within 5 get +1 to stop being Shaken.",
        needs={Attribute.SMARTS: 6},
    ),
    Edge(
        "common-bond", "Common Bond", "Can pass a benny to a friend.", needs={Attribute.SPIRIT: 8}
    ),
    Edge("connections", "Connections", "Knows mice who matter, and may persuade them to help."),
    Edge(
        "danger-sense",
        "Danger Sense",
        "Gets a Notice roll at −2 before any ambush.",
        bonus(-2, Skill.NOTICE, when="sensing an ambush"),
    ),
    Edge(
        "fleet-footed",
        "Fleet-Footed",
        "Fast: +2 Pace, and runs on a d10.",
        bonus(2, Derived.PACE),
        needs={Attribute.AGILITY: 6},
    ),
    Edge(
        "gadgeteer",
        "Gadgeteer",
        "Rigs up one contraption a session.",
        needs={Attribute.SMARTS: 8, Skill.REPAIR: 8, Skill.SCIENCE: 8, Skill.SURVIVAL: 8},
    ),
    Edge(
        "healer",
        "Healer",
        "A gentle touch: +2 Healing.",
        bonus(2, Skill.HEALING),
        needs={Attribute.SPIRIT: 8},
    ),
    Edge(
        "investigator",
        "Investigator",
        "Digs out the facts: +2 Investigation and Streetwise.",
        bonus(2, Skill.INVESTIGATION, Skill.STREETWISE),
        needs={Attribute.SMARTS: 8, Skill.INVESTIGATION: 8, Skill.STREETWISE: 8},
    ),
    Edge("luck", "Luck", "Starts each session with one more benny.", bennies=1),
    Edge(
        "natural-leader",
        "Natural Leader",
        "Can pass a benny to a follower.",
        needs={Attribute.SPIRIT: 8},
        after=("command",),
    ),
    Edge(
        "patrol-leader",
        "Patrol Leader",
        "Leads a patrol, and can pass it bennies.",
        after=("guard-mouse",),
    ),
    Edge(
        "strong-willed",
        "Strong Willed",
        "Forceful: +2 Persuasion and Taunt, and +2 against them.",
        bonus(2, Skill.PERSUASION, Skill.TAUNT)
        + bonus(2, Attribute.SMARTS, Attribute.SPIRIT, when="resisting words"),
        needs={Attribute.SPIRIT: 8, Skill.PERSUASION: 6},
    ),
)

COMBAT = (
    Edge(
        "first-strike",
        "First Strike",
        "One free blow a round at a foe who closes in.",
        needs={Attribute.AGILITY: 8},
    ),
    Edge(
        "florentine",
        "Florentine",
        "Two blades: +1 against one, and is harder to mob.",
        bonus(1, Skill.FIGHTING, when="the foe has one weapon and no shield"),
        needs={Attribute.AGILITY: 8, Skill.FIGHTING: 8},
    ),
    Edge(
        "hard-to-kill",
        "Hard to Kill",
        "Wounds do not count on the Vigor roll to stay alive.",
        needs={Attribute.SPIRIT: 8},
    ),
    Edge(
        "nerves-of-steel",
        "Nerves of Steel",
        "One wound costs nothing on rolls.",
        needs={Attribute.VIGOR: 8},
    ),
    Edge(
        "improved-nerves-of-steel",
        "Improved Nerves of Steel",
        "Two wounds cost nothing on rolls.",
        improves="nerves-of-steel",
    ),
    Edge("quick-draw", "Quick Draw", "Readies a weapon in no time.", needs={Attribute.AGILITY: 8}),
    Edge(
        "steady-hands",
        "Steady Hands",
        "Aims as well from a boat or a mount.",
        needs={Attribute.AGILITY: 8},
    ),
    Edge(
        "sweep",
        "Sweep",
        "One swing at every foe in reach, at −2.",
        bonus(-2, Skill.FIGHTING, when="at every foe in reach"),
        needs={Attribute.STRENGTH: 8, Skill.FIGHTING: 8},
    ),
    Edge(
        "trademark-weapon",
        "Trademark Weapon",
        "Fights or shoots at +1 with one beloved weapon.",
        choice=Choice((Skill.FIGHTING, Skill.SHOOTING), 10),
    ),
    Edge(
        "two-fisted",
        "Two-Fisted",
        "Strikes with both paws as one action.",
        needs={Attribute.AGILITY: 8},
    ),
)
