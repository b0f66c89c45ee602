"""The template environment. Regions are drawn at every change, so its helpers use caches."""

import re
import sys
from collections.abc import Callable, Hashable, Mapping
from functools import cache, lru_cache
from threading import Lock
from typing import Any

from cachetools import LRUCache, cached
from django.conf import settings
from django.http import HttpRequest
from django.template import TemplateDoesNotExist
from django.template.backends.jinja2 import Jinja2
from django.templatetags.static import static
from django.urls import NoReverseMatch, reverse
from django.utils import translation
from jinja2 import Environment
from jinja2.ext import Extension
from jinja2.runtime import Macro
from lucide.jinja import lucide
from markupsafe import Markup

from campaigns import registry
from campaigns.addresses import qr_code
from campaigns.tokens import new_token
from rules.typed_text import isolated

MOST_CACHED_BYTES = 8_000_000


class Backend(Jinja2):
    """It also renders one macro, named as Django names a template's partials: "file.html#macro"."""

    def get_template(self, template_name: str) -> Any:
        file, _, macro = template_name.partition("#")
        if not macro:
            return super().get_template(file)
        if found := getattr(self.env.get_template(file).module, macro, None):
            return MacroTemplate(found)
        raise TemplateDoesNotExist(template_name, backend=self)


class MacroTemplate:
    """The macro takes from the context what it has arguments for."""

    def __init__(self, macro: Macro) -> None:
        self.macro = macro

    def render(self, context: dict[str, Any] | None, request: HttpRequest | None = None) -> str:
        given = {"request": request, **(context or {})}
        wanted = {name: given[name] for name in self.macro.arguments if name in given}
        return str(self.macro(**wanted))


class Unindented(Extension):
    """A template's indentation is for its reader, and would be a tenth of every page."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        # One space stays: after a block tag, whose newline is trimmed, it may part two words.
        return re.sub(r"(?m)^ +", " ", source)


def environment(**options: Any) -> Environment:
    env = Environment(**options)
    env.add_extension(Unindented)
    env.newstyle_gettext = True  # type: ignore[attr-defined]
    env.policies["ext.i18n.trimmed"] = True
    env.globals.update(_=gettext, gettext=gettext, ngettext=ngettext)
    env.globals.update(icon=icon, new_key=new_token, qr_code=qr_code, url=url)
    env.globals.update(cached=cached_macro, static=static if settings.DEBUG else cache(static))
    env.globals.update(registry.template_helpers)
    env.filters["isolated"] = isolated
    env.filters["thousands"] = "{:,}".format
    return env


def url(name: str, *args: object) -> str:
    """A sheet has some fifty addresses, and `reverse` is slow."""
    words = [str(each) for each in args]
    if all(word.isascii() and word.isalnum() for word in words):
        count = len(words)
        pattern = _pattern(name, count) or (words and _pattern(name, count - 1, words[-1]))
        if pattern:
            return pattern.format(*words)
    return reverse(name, args=args)


@cache
def icon(name: str) -> str:
    return lucide(name, size=None, **{"class": "icon", "aria_hidden": "true"})


def gettext(message: str, /, **values: object) -> Markup:
    """As Jinja's own `_`, but the lookup is cached, and right-to-left values are isolated."""
    translated = _translated(message)
    return _filled(translated, values) if values or "%" in message else translated


def ngettext(singular: str, plural: str, number: int, /, **values: object) -> Markup:
    return _filled(Markup(translation.ngettext(singular, plural, number)), {"num": number} | values)


def _filled(message: Markup, values: Mapping[str, object]) -> Markup:
    """A value may be something that a person typed."""
    return message % {name: isolated(it) if type(it) is str else it for name, it in values.items()}


def _weight(html: str) -> int:
    """Doubled for the arguments, which the cache holds as its key."""
    return 2 * sys.getsizeof(html) + 500


@cached(LRUCache(MOST_CACHED_BYTES, getsizeof=_weight), lock=Lock())
def cached_macro(macro: Callable[..., str], *args: Hashable) -> str:
    """Call a macro that depends on nothing but its arguments, which must be values, not rows."""
    return macro(*args)


@lru_cache(maxsize=1024)
def _pattern(name: str, arguments: int, *ending: str) -> str | None:
    """The route with `{0}` and so on for its arguments, if numbers will do for them all.

    An `ending` is one that numbers will not do for, such as the name of a score.
    """
    marks = [str(10**15 + place) for place in range(arguments)]
    try:
        pattern = reverse(name, args=[*marks, *ending])
    except NoReverseMatch:
        return None
    for place, mark in enumerate(marks):
        pattern = pattern.replace(mark, f"{{{place}}}")
    return pattern


@lru_cache(maxsize=4096)
def _translated(message: str) -> Markup:
    # A server speaks one language, since all who look at a region share its drawing.
    return Markup(translation.gettext(message))
