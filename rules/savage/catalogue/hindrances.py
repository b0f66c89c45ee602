"""Hindrances. One that comes in two strengths is listed as each."""

from rules.savage.catalogue.features import Feature, bonus
from rules.savage.traits import TRAITS, Attribute, Derived, Skill

MINOR = (
    Feature(
        "all-thumbs", "All Thumbs", "Breaks what it mends: −2 Repair.", bonus(-2, Skill.REPAIR)
    ),
    Feature(
        "anemic",
        "Anemic",
        "Sickly: −2 Vigor against illness, poison and weather.",
        bonus(-2, Attribute.VIGOR, when="illness, poison or weather"),
    ),
    Feature(
        "bad-eyes",
        "Bad Eyes",
        "Without spectacles, −2 to spot or hit what is far off.",
        bonus(
            -2, Skill.NOTICE, Skill.SHOOTING, Skill.ATHLETICS, when="far off, with no spectacles"
        ),
    ),
    Feature("big-mouth", "Big Mouth", "Secrets spill out."),
    Feature("cant-swim", "Can’t Swim", "Swims as if untrained, whatever its Athletics."),
    Feature("cautious", "Cautious", "Plans, and then plans again."),
    Feature("delusional-minor", "Delusional (Minor)", "Is sure of something untrue."),
    Feature("enemy-minor", "Enemy (Minor)", "Someone keeps coming back for more."),
    Feature(
        "fiery",
        "Fiery",
        "Rises to any bait: −2 against Taunt.",
        bonus(-2, Attribute.SMARTS, Attribute.SPIRIT, when="resisting a taunt"),
    ),
    Feature("greedy-minor", "Greedy (Minor)", "Never has enough."),
    Feature(
        "habit-minor",
        "Habit (Minor)",
        "Has a way that grates: −1 Charisma.",
        bonus(-1, Derived.CHARISMA),
    ),
    Feature(
        "hard-of-hearing",
        "Hard of Hearing",
        "Misses sounds: −2 Notice by ear.",
        bonus(-2, Skill.NOTICE, when="listening"),
    ),
    Feature("honest", "Honest", "A poor liar: −2 Deception.", bonus(-2, Skill.DECEPTION)),
    Feature("illiterate", "Illiterate", "Never learnt its letters."),
    Feature("loyal", "Loyal", "Leaves no friend behind."),
    Feature("mean", "Mean", "Sour company: −2 Charisma.", bonus(-2, Derived.CHARISMA)),
    Feature(
        "obese",
        "Obese",
        "Stout: +1 Toughness, −1 Pace, and runs on a d4.",
        bonus(1, Derived.TOUGHNESS) + bonus(-1, Derived.PACE),
    ),
    Feature("pacifist", "Pacifist", "Never strikes first."),
    Feature(
        "phobia-minor",
        "Phobia (Minor)",
        "Rolls at −2 near one dreaded thing.",
        bonus(-2, *TRAITS.values(), when="near the dreaded thing"),
    ),
    Feature("quirk", "Quirk", "Has an odd little way."),
    Feature("stubborn", "Stubborn", "Will not be budged."),
    Feature("ugly", "Ugly", "Hard to look at: −2 Charisma.", bonus(-2, Derived.CHARISMA)),
    Feature("vengeful-minor", "Vengeful (Minor)", "Forgets no wrong."),
    Feature(
        "vertigo",
        "Vertigo",
        "Rolls at −2 up high, and falls on double ones.",
        bonus(-2, *TRAITS.values(), when="up high"),
    ),
    Feature("vow-minor", "Vow (Minor)", "Is bound by an oath."),
    Feature("wanted-minor", "Wanted (Minor)", "Is sought for a crime."),
)

MAJOR = (
    Feature("arrogant", "Arrogant", "Has to be seen to beat the best."),
    Feature("bad-luck", "Bad Luck", "Starts each session a benny short.", bennies=-1),
    Feature(
        "clueless",
        "Clueless",
        "Knows little that others do: −2 on common knowledge.",
        bonus(-2, Attribute.SMARTS, when="common knowledge"),
    ),
    Feature("code-of-honor", "Code of Honor", "A promise is a promise."),
    Feature("curious", "Curious", "Cannot leave a mystery alone."),
    Feature("delusional-major", "Delusional (Major)", "Is sure of something untrue."),
    Feature(
        "elderly",
        "Elderly",
        "Slower and frailer, with 5 more points for Smarts skills.",
        bonus(-1, Derived.PACE),
    ),
    Feature("enemy-major", "Enemy (Major)", "Someone keeps coming back for more."),
    Feature("greedy-major", "Greedy (Major)", "Never has enough."),
    Feature(
        "habit-major",
        "Habit (Major)",
        "Has a way that grates: −1 Charisma.",
        bonus(-1, Derived.CHARISMA),
    ),
    Feature("heroic", "Heroic", "Cannot refuse a plea."),
    Feature("lame", "Lame", "Limps: −2 Pace, and runs on a d4.", bonus(-2, Derived.PACE)),
    Feature(
        "one-eye",
        "One Eye",
        "Judges distance at −2, and has −1 Charisma.",
        bonus(-1, Derived.CHARISMA)
        + bonus(-2, Skill.NOTICE, Skill.SHOOTING, Skill.ATHLETICS, when="judging distance"),
    ),
    Feature("overconfident", "Overconfident", "Has never met odds too long."),
    Feature(
        "phobia-major",
        "Phobia (Major)",
        "Rolls at −4 near one dreaded thing.",
        bonus(-4, *TRAITS.values(), when="near the dreaded thing"),
    ),
    Feature(
        "small", "Small", "The runt of the litter: −1 Toughness.", bonus(-1, Derived.TOUGHNESS)
    ),
    Feature(
        "tenderpaw",
        "Tenderpaw",
        "A recruit: 3 and 10 points, no cloak, and one more benny.",
        bennies=1,
    ),
    Feature("vengeful-major", "Vengeful (Major)", "Forgets no wrong."),
    Feature("vow-major", "Vow (Major)", "Is bound by an oath."),
    Feature("wanted-major", "Wanted (Major)", "Is sought for a crime."),
    Feature(
        "weak-willed",
        "Weak-Willed",
        "Easily led: −2 against Persuasion and Taunt.",
        bonus(-2, Attribute.SMARTS, Attribute.SPIRIT, when="resisting words"),
    ),
    Feature("yellow", "Yellow", "Faint of heart: −2 Guts.", bonus(-2, Skill.GUTS)),
)

HINDRANCES = {each.key: each for each in (*MINOR, *MAJOR)}
