from django import forms
from django.http import QueryDict
from django.utils.http import urlencode

from campaigns.forms import EditingForm
from tests.support.reading import filled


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


def stale(**changes):
    """A form that opened on "Ice", and is sent after someone else has made that "Snow"."""
    data = sent(Marks(initial={"name": "Ice"}), **changes).data
    form = Marks(data, initial={"name": "Snow"})
    assert form.is_valid()
    return form


def test_an_untouched_field_does_not_undo_a_change_made_meanwhile():
    assert stale(marks=["pass"], touched="marks").edits() == {"marks": ["pass"]}


def test_typing_what_a_form_opened_with_is_an_edit_once_it_has_changed_meanwhile():
    assert stale(name="Ice", touched="name").edits() == {"name": "Ice"}


def test_ticking_one_box_leaves_the_others_as_they_are_now():
    data = sent(Marks(initial={"name": "Ice", "marks": []}), marks=["fail"]).data
    form = Marks(data, initial={"name": "Ice", "marks": ["pass"]})

    assert form.is_valid()
    assert form.edits() == {"marks": ["pass", "fail"]}


def test_typing_what_is_there_already_is_no_edit():
    data = sent(Marks(initial={"name": "Ice"}), touched="name").data

    assert not Marks(data, initial={"name": "Ice"}).has_changed()
