"""Which faces of a die succeed. The designer's notes never say, so each campaign decides."""

from dataclasses import dataclass, replace
from typing import Annotated

from rules.documents import between
from rules.outcomes import Event, Outcome, Refusal

SIDES = 6
LOWEST_FACES = range(2, SIDES + 1)
LowestFace = Annotated[int, between(LOWEST_FACES[0], SIDES)]


@dataclass(frozen=True)
class Settings:
    succeeds_from: LowestFace = 4


@dataclass(frozen=True)
class FacesSet(Event):
    kind = "faces_set"

    lowest: LowestFace


def set_faces(settings: Settings, lowest: int) -> Outcome[Settings]:
    if lowest not in LOWEST_FACES:
        raise Refusal("The lowest face that succeeds is from 2 to 6.", about="lowest")
    if lowest == settings.succeeds_from:
        return settings, []
    return replace(settings, succeeds_from=lowest), [FacesSet(lowest=lowest)]
