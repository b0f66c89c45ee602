"""A mouse and a foe to try the rules on."""

from dataclasses import replace

from rules.hm.contenders import Harm
from rules.hm.contests import Foe
from rules.hm.mouse import Drive, Mouse
from rules.hm.settings import Settings
from rules.hm.stats import Skill, Stat

USUAL = Settings()
ORDINARY, MAGICAL = (Harm.ORDINARY,), (Harm.MAGICAL,)
RAT = Foe(name="Rat", dice=3, rating=2)

_TEASEL = Mouse(
    name="Teasel",
    stats=dict(zip(Stat, (2, 1, 2, 3, 2), strict=True)),
    skills={Skill.MELEE: 1, Skill.LORE: 7, Skill.SORCERY: 1},
    drives=(Drive("Find my brother", 2), Drive("Never go hungry")),
    winters=("The Fallows", "", "The Fallows", "Fashar"),
)


def teasel(**changes):
    return replace(_TEASEL, **changes)


def facts(events, kind):
    """Those of the first event of this kind."""
    return next(each.facts for each in events if each.kind == kind)
