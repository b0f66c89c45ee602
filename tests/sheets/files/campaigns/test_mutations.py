"""However a real file is changed, it is refused in words or makes a campaign that works."""

import json
import os
from contextlib import suppress
from random import Random

from rules.outcomes import Refusal
from tests.support.cast import Person
from tests.support.factories import DeviceFactory
from tests.support.files.campaigns import checked, every_page, put, upload, version_1
from tests.support.files.damage import by_field

# Raise it for a longer hunt.
ROUNDS = int(os.environ.get("WAINSCOT_MUTATION_ROUNDS", "3"))
MARKUP = '"><xss>'
JUNK = [
    *(None, True, False, 0, 1, 2, -1, 1.5, 40, 2**15, 2**31, 10**19),
    *("", " ", "7", "%s{}", "items", "\0\ud800", MARKUP, "x" * 81, "9999-12-31T23:59:59-12:00"),
    *([], [[]], [0], ["x"], {}, {"x": 1}),
]


def changed(file, place, value):
    """The file with this change if it is accepted, and otherwise as it was."""
    document = json.loads(file)
    # An earlier change may have taken the place away.
    with suppress(LookupError, TypeError):
        put(document, place, value)
    attempt = json.dumps(document).encode()
    try:
        checked(attempt)
    except Refusal:
        return file
    return attempt


def pages_of(file):
    """As its GM sees them, and as a player does."""
    gm, player = Person(), Person()
    assert upload(gm, file).status_code == 302
    campaign = gm.seat.campaign
    seat = campaign.seats.filter(role="player").first() or gm.seat
    DeviceFactory(seat=seat, browser=player.browser)
    gm.post("archive-campaign", campaign.slug)
    gm.post("end-session", campaign.slug)
    return every_page(gm) + every_page(player)


def test_no_mutation_breaks_the_reader_or_a_page(db):
    """Accepted changes pile up, so that one look at the pages tries many."""
    fields = by_field(version_1())
    for seed in range(ROUNDS):
        luck, file = Random(seed), json.dumps(version_1()).encode()
        for field in luck.sample(fields, 60):
            (place, value), (_, neighbour) = luck.choices(field, k=2)
            doubled = value * 2 if isinstance(value, list) else neighbour
            file = changed(file, place, luck.choice([*JUNK, *[doubled] * 6]))
        assert "<xss" not in pages_of(file), seed


def test_markup_stays_text_wherever_a_file_may_have_it(db):
    file = json.dumps(version_1()).encode()
    for field in by_field(version_1()):
        document = json.loads(file)
        if texts := [place for place, value in field if isinstance(value, str)]:
            for place in texts:
                put(document, place, MARKUP)
            with suppress(Refusal):
                checked(attempt := json.dumps(document).encode())
                file = attempt
    pages = pages_of(file)
    assert pages.count("&lt;xss&gt;") > 1000
    assert "<xss" not in pages
