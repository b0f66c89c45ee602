from dataclasses import dataclass

import pytest
from django.core.exceptions import ImproperlyConfigured

from rules.mausritter.scores import Stat
from sheets.mausritter import models
from sheets.mausritter.rows import Columns


@dataclass(frozen=True)
class Printed:
    name: str
    hinders: tuple[Stat, ...]
    weight: int = 0


def test_a_field_goes_to_the_column_of_its_name_and_back():
    columns, row = Columns(Printed, models.Card, by_hand=("weight",)), models.Card()

    columns.write(row, Printed("Injured", (Stat.STR, Stat.DEX), weight=2))

    assert (row.name, row.hinders) == ("Injured", ["str", "dex"])
    assert columns.read(row, weight=2) == Printed("Injured", (Stat.STR, Stat.DEX), weight=2)


def test_a_field_with_no_column_is_an_error_at_start_up():
    with pytest.raises(ImproperlyConfigured, match="Card needs a column for weight"):
        Columns(Printed, models.Card)
