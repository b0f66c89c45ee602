"""Making a recruit's remaining choices at random."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from rules.dice import Dice
from rules.mouseguard.guard import Guard
from rules.mouseguard.ranks import GRANTS, Rank
from rules.mouseguard.recruitment.building import TOP_STARTING_RATING, skill_ratings
from rules.mouseguard.recruitment.choices import CLOAKS, PICKS, Choices, rank_skills
from rules.mouseguard.recruitment.review import barred

# fmt: off
_NAMES = (
    "Aldith", "Betony", "Cuthbert", "Dunstan", "Edda", "Godwin", "Hawise", "Isolde", "Jocelin",
    "Leofric", "Maud", "Osric", "Perrin", "Rohese", "Tibbet", "Wystan",
)
_HOMES = ("Burdock Hollow", "Cobnut", "Fernside", "Millrace", "Old Stile", "Teasel Ford")
WISES = (
    "Bramble-wise", "Burrow-wise", "Fox-wise", "Herb-wise", "Inn-wise", "Night-wise", "Owl-wise",
    "Rain-wise", "River-wise", "Road-wise", "Rumour-wise", "Snake-wise", "Snow-wise", "Weasel-wise",
)
# fmt: on


def filled_in(choices: Choices, patrol: Sequence[Guard], dice: Dice) -> Choices:
    """What has been chosen stays, and nothing that is added breaks a rule."""

    def one_of(options: Sequence[str]) -> str:
        return options[dice.one(len(options), "A recruit") - 1]

    for step, pick in PICKS.items():
        taken = [mate.specialty for mate in patrol] if step == "specialty" else []
        while len(choices.picked(step)) < pick.times(choices.rank):
            picked = (*choices.picked(step), one_of(_available(choices, pick.among, taken)))
            choices = replace(choices, picks={**choices.picks, step: picked})
    while choices.points_left > 0:
        key = one_of(_available(choices, rank_skills(choices.rank)))
        choices = replace(choices, points=Counter(choices.points) + Counter([key]))
    while len(choices.wises) < GRANTS[choices.rank].wises:
        known = [name.casefold() for name in choices.wises]
        wise = one_of([name for name in WISES if name.casefold() not in known])
        choices = replace(choices, wises=(*choices.wises, wise))
    return replace(
        choices,
        name=choices.name or one_of(_NAMES),
        home=choices.home or one_of(_HOMES),
        cloak="" if choices.rank is Rank.TENDERPAW else choices.cloak or one_of(CLOAKS),
    )


def _available(choices: Choices, among: Sequence[str], taken: Sequence[str] = ()) -> Sequence[str]:
    """The skills or traits that can take another point, or all of them if none can."""
    full = [key for key, rating in skill_ratings(choices).items() if rating >= TOP_STARTING_RATING]
    return [key for key in among if key not in (*full, *taken, *barred(choices))] or among
