import pytest

from tests.support.reading import filled, refusal, saved
from tests.support.savage.factories import CharacterFactory
from tests.support.stored import nothing_changes


@pytest.mark.parametrize(
    ("picked", "bought"),
    [
        ({"skills": ["guts", "taunt"]}, "Guts d6 and Taunt d6"),
        ({"skills": "boating"}, "Boating d4"),
        ({"kind": "attribute", "attribute": "vigor"}, "Vigor d8"),
        ({"kind": "edge", "edge": "alertness", "approved": "on"}, "Alertness"),
    ],
)
def test_five_xp_buy_one_advance(player, picked, bought):
    slug = CharacterFactory(player=player, guts=4, taunt=4, xp=3)
    assert "An advance is due." in saved(player.submit("savage:experience", slug, xp="+2"))
    assert f"advances: {bought}." in saved(player.submit("savage:advance", slug, **picked))
    assert "next advance comes at 10 XP" in refusal(player.get("savage:advance", slug))


@pytest.mark.parametrize(
    ("picked", "reason"),
    [
        ({"kind": ["attribute"]}, "Choose what the advance buys."),
        ({"skills": ["boating", "taunt"]}, "Pick two skills below their attributes"),
        ({"kind": ["edge"], "edge": ["block"]}, "Block needs Seasoned rank, Fighting d8."),
        ({"kind": ["edge"], "edge": ["alertness"]}, "takes the GM’s approval"),
    ],
)
def test_an_illegal_advance_is_refused_with_its_picks_kept(player, picked, reason):
    slug = CharacterFactory(player=player, xp=5)
    with nothing_changes():
        reply = player.submit("savage:advance", slug, **picked)
    assert reason in refusal(reply)
    assert {name: filled(reply)[name] for name in picked} == picked
