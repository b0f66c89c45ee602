from django import forms
from django.http import QueryDict
from django.utils.http import urlencode

from campaigns.forms import EditingForm
from tests.reading import filled


class Marks(EditingForm):
    name = forms.CharField()
    marks = forms.MultipleChoiceField(
        choices=[("pass", "Pass"), ("fail", "Fail")],
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )


def sent(form, **changes):
    page = type("Page", (), {"text": f"<form>{form}</form>"})
    return Marks(QueryDict(urlencode(filled(page) | changes, doseq=True)))


def test_a_first_tick_is_still_an_edit_after_the_form_has_come_back_with_an_error():
    refused = sent(Marks(initial={"name": "Ice"}), name="", marks=["pass"])
    assert not refused.is_valid()

    mended = sent(refused, name="Ice")

    assert mended.is_valid()
    assert mended.edits() == {"marks": ["pass"]}
