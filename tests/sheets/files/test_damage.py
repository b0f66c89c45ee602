"""However a file of any format is damaged, it is read or refused in one line at its first fault."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from campaigns import registry
from campaigns.events import event_classes
from rules.outcomes import Refusal
from sheets.files.campaigns.log import record_of
from tests.support.dice import seeded
from tests.support.files.campaigns import checked
from tests.support.files.characters import read
from tests.support.files.damage import FORMATS, by_field, flooded, with_value

FLOOD = 150
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=20),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=4,
)
every_format = pytest.mark.parametrize("name", FORMATS)


def refusal_of(name, data):
    try:
        (checked if name.endswith("campaign") else read)(data)
    except Refusal as refusal:
        found = refusal
    else:
        return None
    assert "\n" not in str(found)
    return found


@every_format
def test_the_undamaged_file_is_read(name):
    assert refusal_of(name, json.dumps(FORMATS[name]).encode()) is None


@every_format
@seeded(20)
@given(data=st.data())
def test_any_value_in_any_place(name, data):
    field = data.draw(st.sampled_from(by_field(FORMATS[name])))
    place, _value = data.draw(st.sampled_from(field))
    refusal_of(name, with_value(FORMATS[name], place, data.draw(JSON)))


@every_format
@seeded(10)
@given(data=st.data())
def test_any_bytes_in_any_place(name, data):
    file = json.dumps(FORMATS[name], ensure_ascii=False).encode()
    at, lost = data.draw(st.integers(1, len(file) - 1)), data.draw(st.integers(0, 30))
    refusal_of(name, file[:at] + data.draw(st.binary(max_size=5)) + file[at + lost :])
    assert "cut off" in str(refusal_of(name, file[:at]))


@pytest.mark.parametrize("name", [name for name in FORMATS if "/" not in name])
def test_no_list_or_object_gathers_an_error_for_each_thing_in_it(name):
    document, refused = FORMATS[name], 0
    if "log" in document:
        document = document | {"log": document["log"][:1], "sessions": []}
    for (place, value), *_others in by_field(document):
        if isinstance(value, list | dict):
            refusal = refusal_of(name, with_value(document, place, flooded(value, FLOOD)))
            if refusal and isinstance(error := refusal.__context__, ValidationError):
                assert error.error_count() < FLOOD / 3, place
                refused += 1
    assert refused


def collections_in(schema):
    if isinstance(schema, dict):
        if schema.get("type") in ("list", "tuple", "set", "frozenset", "dict"):
            yield schema
        schema = list(schema.values())
    for inner in schema if isinstance(schema, list | tuple) else ():
        yield from collections_in(inner)


@pytest.mark.parametrize("game", registry.games)
def test_every_list_among_the_facts_of_events_stops_at_its_first_fault(game):
    for kind, event_class in event_classes(game).items():
        found = collections_in(record_of(event_class).__pydantic_core_schema__)
        assert all(each.get("fail_fast") for each in found), kind
