"""What a mouse knows well. A wise has no rating, but four marks to earn."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated

from rules.documents import Line, at_most


class WiseMark(StrEnum):
    PASS = "pass"
    FAIL = "fail"
    FATE = "fate"
    PERSONA = "persona"


@dataclass(frozen=True)
class Wise:
    name: Line
    marks: Annotated[tuple[WiseMark, ...], at_most(len(WiseMark))] = ()

    @property
    def complete(self) -> bool:
        return all(mark in self.marks for mark in WiseMark)

    def marked(self, mark: WiseMark) -> "Wise":
        kept = (each for each in WiseMark if each is mark or each in self.marks)
        return replace(self, marks=tuple(kept))
