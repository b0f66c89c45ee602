from django.template import engines
from markupsafe import Markup


def render(source, **context):
    return engines["jinja2"].from_string(source).render(context)


def test_a_value_in_a_message_stays_text():
    message = "{{ _('<b>%(name)s</b> is 100%% sure', name=name) }}"

    assert render(message, name="<i>") == "<b>&lt;i&gt;</b> is 100% sure"
    assert render(message, name=Markup("<i>")) == "<b><i></b> is 100% sure"


def test_a_template_loses_its_indentation_and_a_players_text_does_not():
    assert render("<p>\n    {{ note }}\n</p>", note="a\n  b") == "<p>\na\n  b\n</p>"
