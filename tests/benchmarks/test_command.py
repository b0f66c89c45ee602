import pytest

from benchmarks.__main__ import PARTS, parse
from benchmarks.options import Options


def test_it_runs_every_part_unless_told():
    assert parse([]) == (list(PARTS), Options())
    assert parse(["load", "--tables", "3", "weight"]) == (["load", "weight"], Options(tables=3))


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("speed", "no part called speed"),
        ("--workers 2", "need --postgres"),
        ("--postgres mice", "must look like postgres://"),
        ("--tables 0", "above 0"),
        ("--period nan", "above 0"),
        ("--entries 5", "at least 100"),
        ("--seconds 1", "so that every table moves"),
    ],
)
def test_a_mistake_is_explained(typed, reason, capsys):
    with pytest.raises(SystemExit):
        parse(typed.split())

    assert reason in capsys.readouterr().err
