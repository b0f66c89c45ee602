"""No input gives a traceback, and whatever is accepted makes a legal sheet."""

import json
from contextlib import suppress
from copy import deepcopy
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.outcomes import Refusal
from tests.support.files.characters import (
    SAMPLES,
    assert_legal,
    imported,
    json_of,
    read,
    send,
    text_of,
)

ODD = [
    *(None, True, -1, 0, 1, 2, 7, 99, 10**18, 1.5, -1e300, "", " ", "-3", "x" * 1200, "\0\ud800"),
    *("<![x &#" + "9" * 5000, "%(card)s", "2d99", "²", "3x2", "Mad", "Pip purse", "Heavy", "CO"),
    *("purse", "condition", "spell", "storage", "hireling", "warband", "phantom", "fled", "rat"),
    "word " * 10_001,
    *("grit", "bank", "stash", "pack-1", "off-paw", [], {}, [None], [[]], [3, 2], {"value": {}}),
]


def spots(value):
    keys = value if isinstance(value, dict) else range(len(value) if type(value) is list else 0)
    for key in keys:
        yield value, key
        yield from spots(value[key])


def mutated(sample, luck):
    parsed = json_of(sample)
    every = list(spots(parsed))
    plausible = luck.random() < 0.5
    for parent, key in luck.sample(every, 40 if plausible else luck.choice([1, 2, 10])):
        # What belongs under the same key elsewhere gets past the checks of type, into the rules.
        alike = [other[key] for other, same in every if same == key and type(key) is str]
        parent[key] = deepcopy(luck.choice((alike or [parent[key]]) if plausible else ODD))
    return json.dumps(parsed)


def check(data):
    try:
        found = read(data)
    except Refusal as refusal:
        cause = str(refusal)
    else:
        json.dumps(found.as_written())
        for record in (found.record, *found.record.followers):
            assert_legal(found.carried(record))
        return True
    assert "\n" not in cause
    return False


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(st.binary() | st.text() | st.text(max_size=70).map("M>R".__add__))
def test_any_bytes_or_text(data):
    check(data)


@pytest.mark.parametrize("sample", SAMPLES)
def test_samples_with_odd_values_or_damaged_bytes(sample):
    luck = Random(sample)
    assert sum(check(mutated(sample, luck)) for _ in range(40)) > 3
    for _ in range(15):
        data = bytearray(text_of(sample).encode())
        data[luck.randrange(len(data))] = luck.randrange(256)
        check(bytes(data))


def test_whatever_is_accepted_can_be_shown_kept_and_played(table, player):
    luck = Random(1)
    for sample in [*SAMPLES, *["wainscot/version-1"] * 10]:
        with suppress(Refusal):
            read(text := mutated(sample, luck))
            assert send(player, text, table.slug, preview=1).status_code == 200
            member = imported(table, player, text, follows="nobody")
            assert player.open("sheet", member.character.slug).status_code == 200
    assert table.gm.open("party", table.slug).status_code == 200
