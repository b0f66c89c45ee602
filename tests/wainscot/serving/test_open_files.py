from unittest.mock import patch

import pytest

from wainscot.serving import open_files

resource = pytest.importorskip("resource")
INFINITE = resource.RLIM_INFINITY


@pytest.mark.parametrize(
    ("soft", "hard", "most_granted", "expected"),
    [
        (1024, 524_288, 524_288, 65_536),
        (1024, 4096, 4096, 4096),
        (256, INFINITE, 24_576, 10_240),
        (256, INFINITE, 256, 256),
        (100_000, 524_288, 524_288, 100_000),
        (INFINITE, INFINITE, 10**9, INFINITE),
    ],
)
def test_the_limit_goes_as_high_as_it_may_and_never_down(soft, hard, most_granted, expected):
    limits = [(soft, hard)]

    def grant(kind, asked):
        if asked[0] > most_granted:
            raise ValueError
        limits.append(asked)

    with patch.multiple(resource, getrlimit=lambda kind: limits[-1], setrlimit=grant):
        open_files.allow_many()

    assert limits[-1] == (expected, hard)
