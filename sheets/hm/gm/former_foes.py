"""A foe that leaves the contest waits in Recently deleted."""

from dataclasses import asdict
from typing import Any

from django.utils.translation import gettext_lazy as _
from pydantic import TypeAdapter

from campaigns import recently_deleted
from campaigns.door import Action
from campaigns.registry import Deletable
from rules.hm.contests import Foe, add_foe
from sheets.hm.gm.store import CONTEST


def keep(action: Action, *foes: Foe) -> None:
    for foe in foes:
        recently_deleted.keep(action, "foe", foe.name, asdict(foe))


def _put_back(action: Action, contents: Any) -> None:
    foe = TypeAdapter(Foe).validate_python(contents)
    CONTEST.save(action, *add_foe(CONTEST.whole(action.state), foe))


DELETABLES = {"foe": Deletable(_("Foe"), _put_back)}
