"""Every event in the source has a macro that takes exactly its facts."""

import ast
from pathlib import Path

import pytest
from django.template import engines

from campaigns import registry

ROOT = Path(__file__).parents[2]


def emitted(game):
    """Each kind with the names of its facts, once for each place that emits it."""
    for package in ("campaigns", "exchange", "rules", "sheets", "wainscot", "world"):
        for path in (ROOT / package).rglob("*.py"):
            if path.relative_to(ROOT).parts[1] in registry.games.keys() - {game}:
                continue
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "event":
                    facts = frozenset(fact.arg for fact in node.keywords)
                    for kind in ast.walk(node.args[0]):
                        if isinstance(kind, ast.Constant):
                            yield kind.value, facts


@pytest.mark.parametrize("game", registry.games)
def test_the_macros_and_the_events_match(game):
    modules = [engines["jinja2"].env.get_template(t).module for t in registry.wording(game)]
    macros = [m for module in modules for m in vars(module).values() if hasattr(m, "arguments")]
    worded = [(m.name, frozenset(m.arguments)) for m in macros if m.name != "place"]
    assert set(worded) == set(emitted(game))
    assert len(worded) == len(dict(worded)), "two macros share a name"
