"""A weapon that somebody has rewritten waits in Recently deleted once it is dropped."""

from dataclasses import asdict, replace
from typing import Any

from django.utils.translation import gettext_lazy
from pydantic import TypeAdapter

from campaigns import recently_deleted
from campaigns.door import Action
from campaigns.registry import Deletable
from rules.savage import corrections
from rules.savage.catalogue.weapons import WEAPONS, Weapon
from rules.savage.mouse import Mouse
from sheets.documents.party import Member
from sheets.savage.documents import MICE


def keep(action: Action, member: Member[Mouse], weapon: Weapon) -> None:
    if replace(weapon, held=True) not in WEAPONS.values():
        contents = {"who": member.key, "weapon": asdict(weapon)}
        recently_deleted.keep(action, "weapon", weapon.name, contents)


def _put_back(action: Action, contents: Any) -> None:
    member = MICE.find_to_change(action, contents["who"])
    weapon = TypeAdapter(Weapon).validate_python(contents["weapon"])
    member.save(action, *corrections.add_weapon(member.sheet, weapon))


DELETABLES = {"weapon": Deletable(gettext_lazy("Weapon"), _put_back, for_players=True)}
