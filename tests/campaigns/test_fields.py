import pytest
from django.core.exceptions import ValidationError

from campaigns.fields import AmountField, CountField, NameField, TextField


@pytest.mark.parametrize(
    ("typed", "from_ten"),
    [("0", 0), ("1,200", 1200), ("1 200", 1200), (" 12 ", 12), ("+5", 15), ("- 3", 7), ("−3", 7)],
)
def test_numbers_as_people_type_them(typed, from_ten):
    assert AmountField().clean(typed).applied_to(10) == from_ten


@pytest.mark.parametrize("typed", ["1.5", "1,20", "ten", "+", "1e3", "²", "9" * 13])
def test_what_is_not_a_whole_number(typed):
    with pytest.raises(ValidationError, match="Enter a whole number"):
        AmountField().clean(typed)


@pytest.mark.parametrize("typed", ["", "  ", None])
def test_blank_is_not_zero(typed):
    with pytest.raises(ValidationError, match="Zero is fine"):
        AmountField().clean(typed)


def test_a_count_keeps_to_its_limits():
    field = CountField(most=1500)
    assert [field.clean(typed) for typed in ("0", "1,500")] == [0, 1500]
    for typed in ("-1", "1501"):
        with pytest.raises(ValidationError, match="from 0 to 1,500"):
            field.clean(typed)


def test_a_name_is_one_line_and_text_has_plain_newlines():
    assert NameField().clean(" Ada \r\n  Oak ") == "Ada Oak"
    assert TextField().clean("one\r\ntwo") == "one\ntwo"
