"""Hindrances. One that comes in two strengths is listed as each."""

from rules.savage.catalogue.qualities import Quality, bonus
from rules.savage.traits import TRAITS, Attribute, Derived, Skill

MINOR = (
    Quality(
        "all-thumbs", "All Thumbs", "Breaks what it mends: −2 Repair.", bonus(-2, Skill.REPAIR)
    ),
    Quality(
        "anemic",
        "Anemic",
        "Sickly: −2 Vigor against illness, poison and weather.",
        bonus(-2, Attribute.VIGOR, when="illness, poison or weather"),
    ),
    Quality(
        "bad-eyes",
        "Bad Eyes",
        "Without spectacles, −2 to spot or hit what is far off.",
        bonus(
            -2, Skill.NOTICE, Skill.SHOOTING, Skill.ATHLETICS, when="far off, with no spectacles"
        ),
    ),
    Quality("big-mouth", "Big Mouth", "Secrets spill out."),
    Quality("cant-swim", "Can’t Swim", "Swims as if untrained, whatever its Athletics."),
    Quality("cautious", "Cautious", "Plans, and then plans again."),
    Quality("delusional-minor", "Delusional (Minor)", "Is sure of something untrue."),
    Quality("enemy-minor", "Enemy (Minor)", "Someone keeps coming back for more."),
    Quality(
        "fiery",
        "Fiery",
        "Rises to any bait: −2 against Taunt.",
        bonus(-2, Attribute.SMARTS, Attribute.SPIRIT, when="resisting a taunt"),
    ),
    Quality("greedy-minor", "Greedy (Minor)", "Never has enough."),
    Quality(
        "habit-minor",
        "Habit (Minor)",
        "Has a way that grates: −1 Charisma.",
        bonus(-1, Derived.CHARISMA),
    ),
    Quality(
        "hard-of-hearing",
        "Hard of Hearing",
        "Misses sounds: −2 Notice by ear.",
        bonus(-2, Skill.NOTICE, when="listening"),
    ),
    Quality("honest", "Honest", "A poor liar: −2 Deception.", bonus(-2, Skill.DECEPTION)),
    Quality("illiterate", "Illiterate", "Never learnt its letters."),
    Quality("loyal", "Loyal", "Leaves no friend behind."),
    Quality("mean", "Mean", "Sour company: −2 Charisma.", bonus(-2, Derived.CHARISMA)),
    Quality(
        "obese",
        "Obese",
        "Stout: +1 Toughness, −1 Pace, and runs on a d4.",
        bonus(1, Derived.TOUGHNESS) + bonus(-1, Derived.PACE),
    ),
    Quality("pacifist", "Pacifist", "Never strikes first."),
    Quality(
        "phobia-minor",
        "Phobia (Minor)",
        "Rolls at −2 near one dreaded thing.",
        bonus(-2, *TRAITS.values(), when="near the dreaded thing"),
    ),
    Quality("quirk", "Quirk", "Has an odd little way."),
    Quality("stubborn", "Stubborn", "Will not be budged."),
    Quality("ugly", "Ugly", "Hard to look at: −2 Charisma.", bonus(-2, Derived.CHARISMA)),
    Quality("vengeful-minor", "Vengeful (Minor)", "Forgets no wrong."),
    Quality(
        "vertigo",
        "Vertigo",
        "Rolls at −2 up high, and falls on double ones.",
        bonus(-2, *TRAITS.values(), when="up high"),
    ),
    Quality("vow-minor", "Vow (Minor)", "Is bound by an oath."),
    Quality("wanted-minor", "Wanted (Minor)", "Is sought for a crime."),
)

MAJOR = (
    Quality("arrogant", "Arrogant", "Has to be seen to beat the best."),
    Quality("bad-luck", "Bad Luck", "Starts each session a benny short.", bennies=-1),
    Quality(
        "clueless",
        "Clueless",
        "Knows little that others do: −2 on common knowledge.",
        bonus(-2, Attribute.SMARTS, when="common knowledge"),
    ),
    Quality("code-of-honor", "Code of Honor", "A promise is a promise."),
    Quality("curious", "Curious", "Cannot leave a mystery alone."),
    Quality("delusional-major", "Delusional (Major)", "Is sure of something untrue."),
    Quality(
        "elderly",
        "Elderly",
        "Slower and frailer, with 5 more points for Smarts skills.",
        bonus(-1, Derived.PACE),
    ),
    Quality("enemy-major", "Enemy (Major)", "Someone keeps coming back for more."),
    Quality("greedy-major", "Greedy (Major)", "Never has enough."),
    Quality(
        "habit-major",
        "Habit (Major)",
        "Has a way that grates: −1 Charisma.",
        bonus(-1, Derived.CHARISMA),
    ),
    Quality("heroic", "Heroic", "Cannot refuse a plea."),
    Quality("lame", "Lame", "Limps: −2 Pace, and runs on a d4.", bonus(-2, Derived.PACE)),
    Quality(
        "one-eye",
        "One Eye",
        "Judges distance at −2, and has −1 Charisma.",
        bonus(-1, Derived.CHARISMA)
        + bonus(-2, Skill.NOTICE, Skill.SHOOTING, Skill.ATHLETICS, when="judging distance"),
    ),
    Quality("overconfident", "Overconfident", "Has never met odds too long."),
    Quality(
        "phobia-major",
        "Phobia (Major)",
        "Rolls at −4 near one dreaded thing.",
        bonus(-4, *TRAITS.values(), when="near the dreaded thing"),
    ),
    Quality(
        "small", "Small", "The runt of the litter: −1 Toughness.", bonus(-1, Derived.TOUGHNESS)
    ),
    Quality(
        "tenderpaw",
        "Tenderpaw",
        "A recruit: 3 and 10 points, no cloak, and one more benny.",
        bennies=1,
    ),
    Quality("vengeful-major", "Vengeful (Major)", "Forgets no wrong."),
    Quality("vow-major", "Vow (Major)", "Is bound by an oath."),
    Quality("wanted-major", "Wanted (Major)", "Is sought for a crime."),
    Quality(
        "weak-willed",
        "Weak-Willed",
        "Easily led: −2 against Persuasion and Taunt.",
        bonus(-2, Attribute.SMARTS, Attribute.SPIRIT, when="resisting words"),
    ),
    Quality("yellow", "Yellow", "Faint of heart: −2 Guts.", bonus(-2, Skill.GUTS)),
)

HINDRANCES = {each.key: each for each in (*MINOR, *MAJOR)}
