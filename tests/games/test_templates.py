"""A macro's faults show only when it is called, so these look for them beforehand."""

import pytest
from django.template import engines
from django.template.loader import get_template
from django.urls import URLResolver
from jinja2 import meta, nodes

from wainscot.games import GAMES, SHARED

FEATURES = [*SHARED, *(feature for game in GAMES for feature in game.features)]


@pytest.fixture
def env():
    return engines["jinja2"].env


def unknown_names(env, source):
    """Those that its macros use, and that are neither passed in, imported nor global."""
    tree = env.parse(source)
    undeclared, found = meta.find_undeclared_variables(tree), set()
    for macro in tree.body:
        names = list(macro.find_all(nodes.Name))
        # Jinja also lists a name that is set in only some branches of an `if`.
        own = {each.name for each in names if each.ctx != "load"}
        found |= ({each.name for each in names} & undeclared) - own
    return found


def views_in(routes):
    for route in routes:
        if isinstance(route, URLResolver):
            yield from views_in(route.url_patterns)
        else:
            yield getattr(route.callback, "view_class", None)


def test_a_name_that_a_macro_is_not_given_is_found(env):
    source = '{% macro greet(who) %}{{ _("Hello") }} {{ who }} {{ campaign.name }}{% endmacro %}'
    assert unknown_names(env, source) == {"campaign"}


def test_no_template_of_macros_uses_a_name_that_it_is_not_given(env):
    """Whole pages get their names from a view. They are in `pages/`, or at the top."""
    pages = {"base.html", "error.html", "plain.html"}
    found = {
        name: unknown
        for name in env.list_templates(["html"])
        if name not in pages
        and "/pages/" not in name
        and (unknown := unknown_names(env, env.loader.get_source(env, name)[0]))
    }
    assert found == {}


def test_every_template_that_a_view_a_region_or_a_place_names_exists():
    named = {macro for feature in FEATURES for macro in feature.places.values()}
    for feature in FEATURES:
        for each in (*views_in(feature.urls), *feature.regions, feature.session_ending):
            named.add(getattr(each, "template", ""))
    assert "campaigns/seats.html#seat_list" in named
    for name in named - {""}:
        assert get_template(name), name
