import pytest

from tests.support.mausritter.builders import magic_sword
from tests.support.reading import buttons, refusal, saved, words
from tests.support.stored import cards, held, last_entry, nothing_changes

FORGE, MOVE, MORE = "mausritter:magic-sword", "mausritter:move", "mausritter:card-more"
# The word itself, and the effect and the cure of the curse "fury".
TELLTALES = ("ursed", "fury", "threatened", "feud", "Lift the curse")


@pytest.fixture
def sword(table, gm):
    """The address of a Fae blade in the stash, rolled with the curse "fury"."""
    saved(gm.roll("1 2 1 3", FORGE, table.slug, to=table.party.stash.id))
    return table.card(table.party.stash, "stash")


def assert_secret(*replies):
    for reply in replies:
        assert reply.status_code in (200, 403, 422)
        assert not [word for word in TELLTALES if word in reply.text], reply.request["PATH_INFO"]


def test_a_sword_is_rolled_or_chosen(table, gm, sorrel, sword):
    chosen = {"weight": "light", "power": "shadow", "curse": "none"}
    reply = gm.submit(FORGE, table.slug, to=sorrel.id, **chosen)
    assert "A magic sword: Congealed shadow." in saved(reply)
    faces = [held(table, holder).cards[-1].face for holder in (table.party.stash, sorrel)]
    assert [(face.kind, face.power, face.curse) for face in faces] == [
        ("medium-weapon", "fae", "fury"),
        ("light-weapon", "shadow", ""),
    ]


def test_a_curse_in_the_stash_is_seen_only_by_the_gm(table, gm, player, sorrel, sword):
    slug, forged = sorrel.character.slug, last_entry()
    assert "Cursed, which only you can see" in words(gm.get(MORE, *sword))
    assert "A magic sword: Fae blade. Fae blade is put" in words(player.catch_up(table.slug))
    assert_secret(
        player.open("party", table.slug),
        player.open("sheet", slug),
        player.catch_up(table.slug, "party", f"sheet:{slug}"),
        *(
            player.get(f"mausritter:{v}", *sword)
            for v in ("card-more", "give", "sell", "edit-card")
        ),
        *(player.post(f"mausritter:{v}", *sword) for v in ("lift-curse", "attack", "repair")),
        player.submit("mausritter:edit-card", *sword, name="Sting"),
        player.submit("mausritter:sell", *sword, price="5"),
    )
    for entry in table.campaign.entries.filter(pk__gte=forged.pk).order_by("-pk"):
        saved(gm.post("undo", table.slug, entry.pk))
    assert_secret(player.catch_up(table.slug))


def test_the_library_does_not_give_a_curse_away(table, gm, player, sorrel, sword):
    gm.submit("mausritter:edit-card", *sword, value="10")
    saved(gm.post("mausritter:keep-card", *sword))
    (copy,) = table.party.own_cards
    assert_secret(player.get("mausritter:buy", sorrel.character.slug, copy))


@pytest.mark.parametrize("where", ["bank", "beetle", "corpse"])
def test_a_curse_cannot_be_sounded_without_taking_the_sword(table, player, sword, where):
    dock = table.add_mouse(player, "Dock", {"main-paw": "spell-ghost-beetle"})
    player.roll("1", "mausritter:cast", *table.card(dock, "main-paw"))
    holder = {
        "bank": dock.bank,
        "beetle": table.again(dock).followers[0],
        "corpse": table.add_mouse(player, "Rue", STR=(0, 9)),
    }[where]
    assert_secret(
        player.post(MOVE, *sword, to=holder.id),
        player.open("sheet", holder.keeper.character.slug),
        player.get(MORE, table.slug, holder.id, sword[-1]),
    )


def test_a_curse_binds_whoever_takes_it_until_the_gm_lifts_it(table, gm, player, sorrel, sword):
    assert "binds itself to Sorrel." in saved(player.post(MOVE, *sword, to=sorrel.id))
    sword = table.card(sorrel, "pack-5")
    assert list(buttons(player.get(MORE, *sword))) == ["Edit"]
    assert "To lift the curse: End a deadly feud" in words(player.get(MORE, *sword))
    with nothing_changes():
        for reply in (
            player.post(MOVE, *sword, to=table.party.stash.id),
            player.post(MOVE, *sword, to=sorrel.bank.id),
            player.post("mausritter:discard", *sword),
            player.submit("mausritter:sell", *sword, price="5"),
        ):
            assert "Fae blade is cursed, and will not leave Sorrel." in refusal(reply)
        assert player.post("mausritter:lift-curse", *sword).status_code == 403
    assert "Lift the curse" in buttons(gm.get(MORE, *sword))
    assert "The curse is lifted" in saved(gm.post("mausritter:lift-curse", *sword))
    saved(player.post(MOVE, *sword, to=sorrel.bank.id))


def test_only_the_gm_clears_its_dots(table, gm, player):
    dock = table.add_mouse(player, "Dock", {"main-paw": magic_sword()})
    sword = table.card(dock, "main-paw")
    saved(player.post("mausritter:mark", *sword, dots=1))
    with nothing_changes():
        for reply in (
            player.post("mausritter:mark", *sword, dots=-1),
            player.submit("mausritter:repair", *sword),
            player.submit("mausritter:edit-card", *sword, dots="0"),
        ):
            assert "Only the GM can clear its dots." in refusal(reply)
    saved(gm.post("mausritter:mark", *sword, dots=-1))
    saved(gm.submit("mausritter:edit-card", *sword, dots="4"))
    assert cards(table, dock) == {"main-paw": "magic-sword"}


def test_one_mouses_curse_drains_anothers_spell(table, player, fellow):
    table.add_mouse(fellow, "Rue", {"pack-1": magic_sword(curse="drain")})
    dock = table.add_mouse(player, "Dock", {"main-paw": "spell-fear"})
    cast = ("mausritter:cast", *table.card(dock, "main-paw"))
    assert "The curse of Fae blade will mark a dot for every die." in words(player.get(*cast))
    saved(player.roll("1 1", *cast, power="2"))
    assert cards(table, dock) == {"main-paw": "spell-fear **"}


@pytest.mark.parametrize(
    ("verb", "faces", "typed", "frights"),
    [
        ("damage", "", {"amount": "2"}, 1),
        ("damage", "", {"amount": "30"}, 1),
        ("damage", "", {"amount": "1"}, 0),
        ("cast", "6 1 1", {}, 1),
        ("cast", "5", {}, 0),
        ("recharge", "1 1", {}, 1),
    ],
)
def test_dread_strikes_whenever_an_ally_is_hurt(table, player, fellow, verb, faces, typed, frights):
    rue = table.add_mouse(fellow, "Rue", {"pack-1": magic_sword(curse="dread")})
    dock = table.add_mouse(player, "Dock", {"main-paw": "spell-heal *", "body-1": "heavy-armour"})
    args = [dock.character.slug] if verb == "damage" else table.card(dock, "main-paw")
    saved(player.roll(faces, f"mausritter:{verb}", *args, **typed))
    assert [card.name for card in held(table, rue).conditions] == ["Frightened"] * frights
