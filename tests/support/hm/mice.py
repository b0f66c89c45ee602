"""Values and short cuts for trying the rules."""

from rules.hm.attempts import Attempt
from rules.hm.contenders import Harm
from rules.hm.contests import Contest, Foe, add_foe
from rules.hm.exchanges import Bout, face
from rules.hm.settings import Settings
from rules.hm.stats import Skill
from tests.support.dice import scripted
from tests.support.hm.factories import SheetFactory

USUAL = Settings()
ORDINARY, MAGICAL = (Harm.ORDINARY,), (Harm.MAGICAL,)
MELEE, CHARM = Attempt(Skill.MELEE), Attempt(Skill.CHARM)
RAT = Foe(name="Rat", dice=3, rating=2)


def first(event_class, events):
    return next(each for each in events if isinstance(each, event_class))


def faced(*faces, foe=RAT, attempt=MELEE, **changes):
    """Teasel's exchange with a foe. Her faces come first."""
    bout = Bout("teasel", SheetFactory(**changes), add_foe(Contest(), foe)[0])
    with scripted(*faces) as dice:
        return face(bout, 1, attempt, USUAL, dice)[0]


def cornered():
    """An exchange that is about to defeat Teasel."""
    return faced(1, 1, 1, 6, 6, 6)
