"""A mouse and a foe to try the rules on."""

from dataclasses import replace

from rules.hm.attempts import Attempt
from rules.hm.contenders import Harm
from rules.hm.contests import Contest, Foe, add_foe
from rules.hm.exchanges import Bout, face
from rules.hm.mouse import Drive, Mouse
from rules.hm.settings import Settings
from rules.hm.stats import Skill, Stat
from tests.support.dice import scripted

USUAL = Settings()
ORDINARY, MAGICAL = (Harm.ORDINARY,), (Harm.MAGICAL,)
MELEE, CHARM = Attempt(Skill.MELEE), Attempt(Skill.CHARM)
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


def cornered():
    return faced(1, 1, 1, 6, 6, 6)


def faced(*faces, foe=RAT, attempt=MELEE, **changes):
    bout = Bout("teasel", teasel(**changes), add_foe(Contest(), foe)[0])
    with scripted(*faces) as dice:
        return face(bout, 1, attempt, USUAL, dice)[0]
