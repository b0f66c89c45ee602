import errno
from contextvars import Context
from unittest.mock import patch

import pytest
from django.urls import reverse

from campaigns.actions import ActionView
from tests.support.reading import words
from tests.support.stored import score

NO_SPACE = OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    ("failing", "error", "headers", "outcome", "hp", "message"),
    [
        ("done", KeyError, {}, "saved", 5, "Saved, but the result cannot be shown yet: something"),
        ("form", KeyError, {}, "not-saved", 6, "Not saved: something broke on the server."),
        ("form", NO_SPACE, {}, "not-saved", 6, "Not saved: the server’s disk is full."),
        ("form", NO_SPACE, {"Wainscot-Repeat": "true"}, "unknown", 6, "This may not have been"),
    ],
)
def test_a_failed_action_says_how_far_it_got(
    table, player, sorrel, failing, error, headers, outcome, hp, message
):
    player.client.raise_request_exception = False
    path = reverse("mausritter:nudge", args=[sorrel.character.slug, "hp"])

    with patch.object(ActionView, failing, side_effect=error):
        # In a context of its own, as on the server.
        reply = Context().run(
            player.client.post, path, {"by": -1}, headers={"HX-Request": "true", **headers}
        )

    assert reply["Wainscot-Outcome"] == outcome
    assert words(reply).startswith(message)
    assert score(table, sorrel, "HP") == (hp, 6)
