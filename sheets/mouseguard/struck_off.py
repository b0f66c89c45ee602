"""A trait or a wise that is removed from a sheet waits in Recently deleted."""

from dataclasses import asdict
from typing import Any

from django.utils.translation import gettext_lazy
from pydantic import TypeAdapter

from campaigns import recently_deleted
from campaigns.door import Action
from campaigns.registry import Deletable
from rules.mouseguard import growth
from rules.mouseguard.guard import Guard
from rules.mouseguard.traits import Trait
from rules.mouseguard.wises import Wise
from sheets.documents.party import Member
from sheets.mouseguard.store import SHEETS


def keep(action: Action, member: Member[Guard], removed: Trait | Wise) -> None:
    sort = "trait" if isinstance(removed, Trait) else "wise"
    recently_deleted.keep(action, sort, removed.name, {"who": member.key, sort: asdict(removed)})


def _put_back(action: Action, contents: Any) -> None:
    member = SHEETS.find_to_change(action, contents["who"])
    if "trait" in contents:
        trait = TypeAdapter(Trait).validate_python(contents["trait"])
        member.save(action, growth.gain_trait(member.sheet, trait.name).with_trait(trait))
    else:
        wise = TypeAdapter(Wise).validate_python(contents["wise"])
        member.save(action, growth.gain_wise(member.sheet, wise.name).with_wise(wise))


DELETABLES = {
    "trait": Deletable(gettext_lazy("Trait"), _put_back, for_players=True),
    "wise": Deletable(gettext_lazy("Wise"), _put_back, for_players=True),
}
