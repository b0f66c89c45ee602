import pytest

from sheets.mausritter.models import Mouse
from sheets.models import Character
from tests.support.mausritter.days import listed
from tests.support.mausritter.factories import MouseFactory
from tests.support.reading import buttons, filled, refusal, saved, words
from tests.support.stored import SHEETS, cards, held, last_entry, nothing_changes, pips, rows

SKIP = "mausritter:skip-days"


def send(person, mouse, status):
    return person.submit("status", mouse.character.slug, status=status)


def set_footing(member, footing):
    Mouse.objects.filter(pk=member.row.pk).update(footing=footing)


def kill(gm, mouse):
    saved(gm.submit("mausritter:damage", mouse.character.slug, amount="99"))


class TestGoingHome:
    @pytest.mark.parametrize("status", ["home", "retired"])
    def test_dues_are_shown_and_then_settled(self, table, player, rich, hob, burr, skip, status):
        skip(3, "on")
        Mouse.objects.update(missed_rests=1)
        assert "Hob is owed 3p. Tansy pays" in words(player.get("status", rich.character.slug))
        before = rows(SHEETS)
        assert "Tansy pays Hob 3p" in saved(send(player, rich, status))
        assert (pips(table, rich), listed(table)) == ([597], [("Burr", "rest", 1)])
        assert "exhausted" in cards(table, rich).values()
        saved(player.post("undo", table.slug, last_entry().pk))
        assert rows(SHEETS) == before

    def test_following_a_mouse_at_home_settles_them_too(self, table, gm, player, rich, hob, skip):
        homebody = MouseFactory(table=table, player=player, pips=10)
        send(player, homebody, "home")
        skip(3, "on")
        saved(player.submit("mausritter:leader", hob.character.slug, leader=homebody.id))
        assert (pips(table, homebody), table.again(hob).mouse.needs.days_paid) == ([7], 0)

    @pytest.mark.parametrize("fallen", ["rich", "hob"])
    def test_nobody_goes_while_down(self, request, gm, rich, hob, fallen):
        member = request.getfixturevalue(fallen)
        set_footing(member, "down")
        with nothing_changes():
            assert f"Tend {member.name} first" in refusal(send(gm, rich, "home"))
        saved(gm.post("mausritter:tend", member.character.slug))
        saved(send(gm, rich, "home"))

    def test_only_the_gm_takes_a_mouse_out_of_a_fight(self, table, gm, player, rich):
        gm.submit("mausritter:start-fight", table.slug)
        assert "A fight is on" in refusal(send(player, rich, "home"))
        saved(send(gm, rich, "home"))
        saved(send(player, rich, "retired"))

    @pytest.mark.parametrize("way", ["home", "deleted", "fled"])
    def test_whoever_comes_back_owes_nothing_for_the_day_it_left(
        self, table, gm, rich, hob, skip, way
    ):
        skip(1)
        slug = hob.character.slug
        leave, come_back = {
            "home": (lambda: send(gm, rich, "home"), lambda: send(gm, rich, "active")),
            "deleted": (
                lambda: gm.post("delete-character", slug),
                lambda: gm.post("restore-character", slug),
            ),
            "fled": (lambda: set_footing(hob, "fled"), lambda: gm.post("mausritter:rally", slug)),
        }[way]
        leave()
        gm.submit(SKIP, table.slug, days=3, provided="")
        come_back()
        gm.submit(SKIP, table.slug, days=1, provided="")
        assert [want for name, want, _days in listed(table) if name == "Hob"] == ["wages"]


class TestAFollowerThatHasFled:
    @pytest.fixture(autouse=True)
    def fled(self, table, gm, rich, hob):
        gm.post("mausritter:catalogue", table.slug, to=rich.id, key="rations")
        set_footing(hob, "fled")

    def test_it_does_not_rest_or_eat_with_the_party(self, table, gm, rich, hob):
        for route, where in [("rest-party", table.slug), ("rest", rich.character.slug)]:
            reply = gm.submit(
                f"mausritter:{route}", where, length="long", **{f"rests-{hob.id}": "on"}
            )
            saved(reply)
            assert "Hob" not in str(last_entry().events)
        assert held(table, rich).meals == 1
        assert "has fled" in refusal(gm.get("mausritter:rest", hob.character.slug))

    def test_nothing_passes_to_or_from_it(self, table, player, rich, hob):
        with nothing_changes():
            for reply in (
                player.post("mausritter:move", *table.card(rich, "pack-1"), to=hob.id),
                player.post("mausritter:move", *table.card(hob, "main-paw"), to=rich.id),
                player.submit("mausritter:wages", hob.character.slug),
                player.submit("mausritter:repair", *table.card(hob, "main-paw")),
            ):
                assert "Hob has fled" in refusal(reply)

    def test_no_list_offers_it(self, table, gm, rich):
        for dialog in (
            gm.get("mausritter:give", *table.card(rich, "pack-1")),
            gm.get("mausritter:pass-pips", table.slug, rich.id),
            gm.get("mausritter:buy", rich.character.slug, "meal"),
            gm.get("mausritter:oppose", rich.character.slug, "str"),
            gm.get("mausritter:catalogue", table.slug, choose=1),
            *(gm.get(f"mausritter:{it}", table.slug) for it in ("treasure", "award", "ask-save")),
        ):
            assert (dialog.status_code, "Hob" in words(dialog)) == (200, False)

    def test_it_is_in_no_fight_and_no_save_waits_for_it(self, table, gm, hob):
        set_footing(hob, "up")
        gm.submit("mausritter:ask-save", table.slug, to=hob.id)
        set_footing(hob, "fled")
        gm.submit("mausritter:start-fight", table.slug)
        assert "not in the fight" in refusal(
            gm.post("mausritter:fighter-acted", table.slug, hob.id)
        )
        assert "Roll for them" not in buttons(gm.open("party", table.slug))

    def test_rallied_after_its_leader_went_home_it_is_paid(self, table, player, rich, hob):
        Mouse.objects.filter(pk=hob.row.pk).update(days_paid=-2)
        saved(send(player, rich, "home"))
        saved(player.post("mausritter:rally", hob.character.slug))
        assert pips(table, rich) == [598]

    def test_dismissed_it_keeps_what_it_carries(self, table, player, rich, hob):
        player.submit("mausritter:dismiss", hob.character.slug, hand_back="on")
        assert table.again(rich).followers == []
        assert "sword **" not in cards(table, rich).values()


def test_a_follower_that_is_down_rolls_no_morale(table, gm, hob, skip):
    skip()
    set_footing(hob, "tended")
    assert "Morale" not in saved(gm.post("mausritter:apply-dues", table.slug))
    assert "cannot flee" in refusal(gm.submit("mausritter:morale", hob.character.slug))


class TestAFollowerOfTheDead:
    @pytest.fixture(autouse=True)
    def bereaved(self, gm, rich, hob, skip):
        skip(3, "on")
        kill(gm, rich)

    def test_it_stays_in_the_party(self, table, fellow, hob):
        page = fellow.open("party", table.slug)
        assert f'id="member-{hob.id}"' in page.text
        assert "Take on" in buttons(page)

    @pytest.mark.parametrize("route", ["wages", "apply-dues", "dismiss"])
    def test_it_is_paid_from_the_dead_mouses_pips(self, table, gm, rich, hob, route):
        where = table.slug if route == "apply-dues" else hob.character.slug
        gm.submit(f"mausritter:{route}", where)
        assert (pips(table, rich), listed(table)) == ([597], [])

    def test_dismissed_it_leaves_its_cards_in_the_stash(self, table, player, hob):
        player.submit("mausritter:dismiss", hob.character.slug)
        assert [card.name for card in table.party.stash.inventory.cards] == ["Sword"]
        assert f'id="member-{hob.id}"' not in player.open("party", table.slug).text

    def test_another_player_takes_it_on_for_a_mouse_of_their_own(
        self, table, fellow, hob, burr, sorrel
    ):
        slug = hob.character.slug
        refusal(fellow.submit("mausritter:leader", slug, leader=sorrel.id))
        saved(fellow.submit("mausritter:leader", slug, leader=burr.id))
        assert table.again(hob).leader.name == "Burr"

    def test_the_dead_mouse_does_not_take_it_out_of_sight(self, player, rich):
        with nothing_changes():
            for reply in (
                send(player, rich, "retired"),
                player.post("delete-character", rich.character.slug),
            ):
                assert "dismiss: Hob." in refusal(reply)

    def test_its_private_notes_are_not_anothers_to_take(self, fellow, hob, burr):
        Character.objects.filter(pk=hob.character.pk).update(private_notes="A spy")
        assert (
            fellow.post("mausritter:leader", hob.character.slug, leader=burr.id).status_code == 403
        )

    def test_the_dead_mouses_pips_go_to_the_takers_mouse_or_the_stash(
        self, table, gm, player, fellow, rich, burr
    ):
        def offered(person):
            return int(filled(person.get("mausritter:pass-pips", table.slug, rich.id))["to"][0])

        stash = table.party.stash.id
        assert [offered(each) for each in (gm, player, fellow)] == [stash, stash, burr.id]
        heir = MouseFactory(table=table, player=player)
        assert offered(player) == heir.id


def test_the_mouse_tab_opens_the_living_first(table, gm, player, sorrel, rich):
    def opened():
        return player.open("my-character", table.slug)["Location"]

    kill(gm, rich)
    assert opened() == sorrel.character.get_absolute_url()
    send(player, sorrel, "home")
    assert opened() == sorrel.character.get_absolute_url()
    send(player, sorrel, "retired")
    assert opened() == rich.character.get_absolute_url()
