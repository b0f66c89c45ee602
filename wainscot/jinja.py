"""The template environment."""

from functools import cache
from typing import Any

from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation
from jinja2 import Environment
from lucide.jinja import lucide

from campaigns import registry
from campaigns.addresses import qr_code
from campaigns.tokens import new_token


def environment(**options: Any) -> Environment:
    env = Environment(**options)
    env.install_gettext_translations(translation, newstyle=True)  # type: ignore[attr-defined]
    env.policies["ext.i18n.trimmed"] = True
    env.globals.update(icon=icon, new_key=new_token, qr_code=qr_code, static=static, url=url)
    env.globals.update(registry.template_helpers)
    env.filters["thousands"] = "{:,}".format
    return env


def url(name: str, *args: object) -> str:
    return reverse(name, args=args)


@cache
def icon(name: str) -> str:
    return lucide(name, size=None, **{"class": "icon", "aria_hidden": "true"})
