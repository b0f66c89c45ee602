from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

import pytest

from rules.documents import Format, Line, Who, between


@dataclass(frozen=True)
class Watch:
    post: Line = ""
    hours: Annotated[int, between(1, 8)] = 1
    order: tuple[Who, ...] = ()
    awake: Mapping[Who, bool] = field(default_factory=dict)


def test_a_document_comes_back_as_it_was():
    watch = Watch("Gate", 3, ("a", "b"), {"b": True})
    assert Format(Watch).read(Format(Watch).write(watch)) == watch


def test_a_field_outside_its_limits_is_refused():
    with pytest.raises(ValueError, match="hours"):
        Format(Watch).read({"version": 1, "hours": 9})


@pytest.mark.parametrize("version", [None, "one", 1.5, 0, 2])
def test_an_unknown_version_is_refused(version):
    with pytest.raises(ValueError, match=r"no version|newer"):
        Format(Watch).read({"version": version})


@pytest.mark.parametrize("version", ["1", 1.0])
def test_a_version_is_read_like_any_other_number(version):
    assert Format(Watch).read({"version": version, "hours": "3"}).hours == 3


def test_each_version_gets_the_upgrades_that_it_lacks():
    upgrades = [
        lambda stored: stored | {"hours": stored["minutes"] // 60},
        lambda stored: stored | {"post": stored["place"]},
    ]
    third = Format(Watch, upgrades)
    assert third.read({"version": 1, "minutes": 120, "place": "Gate"}) == Watch("Gate", 2)
    assert third.read({"version": 2, "hours": 4, "place": "Gate"}) == Watch("Gate", 4)
    assert third.write(Watch())["version"] == 3


def test_characters_can_be_given_new_keys_and_other_text_is_left_alone():
    stored = Format(Watch).write(Watch("a", 1, ("a",), {"b": True}), rekey=str.upper)
    assert (stored["post"], stored["order"], stored["awake"]) == ("a", ["A"], {"B": True})
