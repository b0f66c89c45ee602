"""An event is worded by the template macro that has its kind for a name."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from jinja2 import Environment, pass_environment

from campaigns import registry
from rules.typed_text import isolated


@pass_environment
def word(env: Environment, game: str, event: Mapping[str, Any]) -> str:
    template = env.get_template(_template_for(env, game, event["kind"]))
    worded: str = getattr(template.module, event["kind"])(**_isolated(event["facts"]))
    return worded


def _isolated(facts: Any) -> Any:
    match facts:
        case str():
            return isolated(facts)
        case list():
            return [_isolated(each) for each in facts]
        case dict():
            return {name: _isolated(each) for name, each in facts.items()}
    return facts


@cache
def _template_for(env: Environment, game: str, kind: str) -> str:
    for template in registry.wording(game):
        if hasattr(env.get_template(template).module, kind):
            return template
    raise LookupError(f"No wording for the event {kind!r} in {game}.")
