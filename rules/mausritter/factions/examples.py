"""The SRD's ten factions. The names and numbers are its own, and the words are ours."""

from dataclasses import dataclass

from rules.mausritter.factions.goals import Goal


@dataclass(frozen=True)
class Example:
    name: str
    resources: tuple[str, ...]
    goals: tuple[Goal, ...]


EXAMPLES = {
    "cat-lord": Example(
        "Cat lord",
        (
            "A shadow that empties streets",
            "Sellswords and cut-throats on the payroll",
            "More gold than it can count",
        ),
        (
            Goal("Squeeze tribute out of a settlement", 3),
            Goal("Carry off mice to wait on it", 3),
            Goal("Bring a settlement under its paw", 5),
        ),
    ),
    "noblemouse": Example(
        "Noblemouse",
        (
            "Knights hungry for glory",
            "Lawyers who find every loophole",
            "Granaries full to the rafters",
        ),
        (
            Goal("Wring more out of the taxes", 2),
            Goal("Win the deeds to more land", 3),
            Goal("Found a town of their own", 5),
        ),
    ),
    "tunnellers": Example(
        "Tunnellers guild",
        ("Crews of hard-bitten diggers", "The goodwill of every labourer"),
        (
            Goal("Scare off the tax collector", 2),
            Goal("Bring the noblemouse’s manor down", 3),
            Goal("Found a town with no master", 5),
        ),
    ),
    "rat-bandits": Example(
        "Rat bandits",
        ("A crew without mercy", "A den that nobody can find"),
        (
            Goal("Take over a traders’ road", 2),
            Goal("Make the locals pay to be left alone", 3),
            Goal("Seize a stronghold", 4),
        ),
    ),
    "faerie-queen": Example(
        "Faerie queen",
        (
            "Paths and doors that mortals miss",
            "Spies who wear any face",
            "Glamoured coin without end",
        ),
        (
            Goal("Spirit mice away", 2),
            Goal("Swindle mice out of their rights", 3),
            Goal("Lure a whole settlement into Faerie", 5),
        ),
    ),
    "owl-sorcerer": Example(
        "Owl sorcerer",
        ("Mighty spells", "Swift wings and a savage temper", "Conjured minions"),
        (
            Goal("Drive the crows from their seeing-tower", 3),
            Goal("Find where the ley lines knot", 4),
            Goal("Bend the ley lines’ power to its will", 5),
        ),
    ),
    "snakes": Example(
        "Clutch of snakes",
        ("Murderers who make no sound", "Grisly tokens left at each killing"),
        (
            Goal("Do away with a village elder", 3),
            Goal("Do away with a noblemouse", 4),
            Goal("Do away with the queen", 5),
        ),
    ),
    "cultists": Example(
        "Cultists",
        ("A dread power that they barely grasp", "Secret members in high places"),
        (
            Goal("Draw in the lonely and the desperate", 3),
            Goal("Make off with a mighty relic", 3),
            Goal("Wake a god of the old days", 5),
        ),
    ),
    "frog-prince": Example(
        "Frog prince",
        ("Knights sworn to honour", "A castle lost in the reeds"),
        (
            Goal("Pick a champion at a tourney", 3),
            Goal("Carry off a mouse who knows the old tales", 3),
            Goal("Win the Mug of Truth", 6),
        ),
    ),
    "crows": Example(
        "Coven of crows",
        ("Sly old witch-birds", "Spells sung in harsh voices", "A high tower that sees far"),
        (
            Goal("Snatch a farmer from the fields", 2),
            Goal("Cage a spirit of wind and rain", 4),
            Goal("Build an engine to rule the weather", 5),
        ),
    ),
}
