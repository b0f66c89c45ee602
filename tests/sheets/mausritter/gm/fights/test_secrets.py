import re

from sheets.mausritter.gm.fights.models import Foe, OwnCreature
from tests.support.reading import words

SECRETS = {"hp": 87, "str": 83, "dex": 79, "wil": 73, "wants": "MARKER want", "note": "MARKER note"}
UNUSED = {"attack_1": "MARKER attack", "effect": "MARKER critical", "spells": 1}


def test_no_secret_of_a_fight_reaches_a_player(table, arena, gm, player, sorrel):
    slug = sorrel.character.slug
    gm.submit("mausritter:new-creature", table.slug, name="MARKER unmet")
    gm.submit("mausritter:new-creature", table.slug, name="Stoat", armour=1, **SECRETS, **UNUSED)
    arena.start(OwnCreature.objects.get(name="Stoat").pk, outmatched="on")
    Foe.objects.update(variant="MARKER variant")
    replies = [arena.strike(player, sorrel, "Stoat", "1")]
    arena.do("foe-damage", "Stoat", amount=88, dice="1")
    replies.append(arena.strike(player, sorrel, "Stoat", "4"))
    arena.do("reaction", dice="6 6")
    arena.do("foe-morale", "Stoat", dice="1")
    arena.undo()
    gm.submit("mausritter:foe-correct", table.slug, arena.id("Stoat"), dex=71)
    arena.undo()
    arena.do("foe-reroll", "Stoat")
    arena.do("foe-keep", "Stoat")
    Foe.objects.update(powers=["poltergeist"])
    secret = r"MARKER|\b(?:87|83|82|79|73|71)\b|Armour stops|Helpful|[Mm]orale|save\.|knows|Polter"

    replies += [
        player.open("mausritter:fight", table.slug),
        player.open("party", table.slug),
        player.open("sheet", slug),
        player.get("mausritter:fighter-attack", table.slug, sorrel.id),
        player.catch_up(table.slug, "fight", "fightnews", f"fightbar:{slug}", "bestiary"),
    ]

    for reply in replies:
        assert "Stoat" in reply.text
        assert "MARKER" not in reply.text
        assert 'max="87"' not in reply.text
        assert re.findall(secret, words(reply)) == []
    seen_by_gm = set(re.findall(secret, arena.page(gm)))
    assert seen_by_gm >= {"MARKER", "87", "83", "73", "Armour stops", "Helpful", "Morale", "Polter"}
