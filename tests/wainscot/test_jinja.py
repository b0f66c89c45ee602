from contextlib import suppress

import pytest
from django.template import TemplateDoesNotExist, engines
from django.template.loader import get_template
from django.urls import NoReverseMatch, reverse
from markupsafe import Markup

from rules.mausritter.scores import Stat
from wainscot.jinja import url


def render(source, **context):
    return engines["jinja2"].from_string(source).render(context)


def test_a_missing_macro_is_named_with_its_file():
    with pytest.raises(TemplateDoesNotExist, match=r"forms\.html#nonesuch"):
        get_template("forms.html#nonesuch")


def test_a_value_in_a_message_stays_text():
    message = "{{ _('<b>%(name)s</b> is 100%% sure', name=name) }}"

    assert render(message, name="<i>") == "<b>&lt;i&gt;</b> is 100% sure"
    assert render(message, name=Markup("<i>")) == "<b><i></b> is 100% sure"


def test_a_template_loses_its_indentation_and_a_players_text_does_not():
    assert render("<p>\n    {{ note }}\n</p>", note="a\n  b") == "<p>\n a\n  b\n</p>"
    assert render("Here:{% if true %}\n    Sorrel{% endif %}") == "Here: Sorrel"


@pytest.mark.parametrize(
    "route",
    [
        ("home",),
        ("mausritter:move", "abc123", 4, 56),
        ("mausritter:score", "abc123", Stat.DEX),
        ("join", "with-hyphen_and_underscore"),
        ("mausritter:portrait", "tan", "a b{0}", "é"),
    ],
)
def test_an_address_is_the_one_that_django_would_give(route):
    def outcome(make):
        with suppress(NoReverseMatch):
            return make()

    name, *args = route
    assert outcome(lambda: url(name, *args)) == outcome(lambda: reverse(name, args=args))
