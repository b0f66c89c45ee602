from dataclasses import dataclass
from operator import attrgetter
from typing import Annotated

from rules.documents import Format, Who, at_most
from rules.hm.contests import Contest
from sheets.documents.parts import Parts
from sheets.documents.table import OnTheTable
from sheets.models import MOST_CHARACTERS


@dataclass(frozen=True)
class Winter:
    # Who has spent one from their sheet this session, and so has had the party's next.
    spent: Annotated[tuple[Who, ...], at_most(MOST_CHARACTERS)] = ()


CONTEST = OnTheTable(
    "contest",
    Format(Contest),
    Contest(),
    parts=Parts(
        {"foes": attrgetter("key"), "exchanges": attrgetter("who")},
        single={"struggle"},
        lasting={"last_key"},
    ),
)
WINTER = OnTheTable("winter", Format(Winter), Winter(), parts=Parts({"spent": str}))
