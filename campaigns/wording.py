"""An event is worded by the template macro that has its kind for a name."""

from collections.abc import Mapping
from typing import Any

from jinja2 import Environment, pass_environment

from campaigns import registry


@pass_environment
def word(env: Environment, game: str, event: Mapping[str, Any]) -> str:
    for template in registry.wording(game):
        if macro := getattr(env.get_template(template).module, event["kind"], None):
            worded: str = macro(**event["facts"])
            return worded
    raise LookupError(f"No wording for the event {event['kind']!r} in {game}.")
