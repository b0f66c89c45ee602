"""An animal that the GM has named or changed waits in Recently deleted once it has gone."""

from dataclasses import asdict
from typing import Any

from django.utils.translation import gettext_lazy as _
from pydantic import TypeAdapter

from campaigns import recently_deleted
from campaigns.door import Action
from campaigns.registry import Deletable
from rules.savage.fights import fight
from rules.savage.fights.animal import Animal
from sheets.savage.documents import THE_FIGHT


def keep(action: Action, *animals: Animal) -> None:
    for animal in animals:
        if not animal.is_typical:
            recently_deleted.keep(action, "animal", animal.name, asdict(animal.fresh))


def _put_back(action: Action, contents: Any) -> None:
    animal = TypeAdapter(Animal).validate_python(contents)
    THE_FIGHT.save(action, *fight.add(THE_FIGHT.whole(action.state), animal))


DELETABLES = {"animal": Deletable(_("Animal"), _put_back)}
