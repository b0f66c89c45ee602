import pytest
from django.http import Http404

from campaigns import door
from campaigns.chat import Said
from campaigns.models import Campaign
from rules.outcomes import Refusal
from sheets import characters
from sheets.mausritter.models import Carrier
from sheets.models import Character
from tests.support.cast import Person
from tests.support.factories import TableFactory
from tests.support.mausritter.factories import MouseFactory
from tests.support.reading import filled, refusal, saved
from tests.support.stored import cards, nothing_changes, score


def test_a_change_raises_the_version_and_the_reply_carries_it(table, player):
    version = table.campaign.version
    reply = player.post("say", table.slug, text="Hello")
    assert table.campaign.version == version + 1
    assert f'data-version="{version + 1}"' in reply.text


def test_a_repeated_rest_happens_once(table, player, sorrel):
    form = filled(player.get("mausritter:rest", sorrel.character.slug)) | {"length": "long"}
    saved(player.post("mausritter:rest", sorrel.character.slug, **form))
    with nothing_changes():
        again = player.post("mausritter:rest", sorrel.character.slug, **form)
    assert "Sorrel takes a long rest." in saved(again)
    assert cards(table, sorrel)["pack-3"] == "rations *"


def test_a_repeated_level_up_happens_once(table, player):
    slug = MouseFactory(table=table, player=player, name="Dock", xp=3200).character.slug
    form = filled(player.get("mausritter:level-up", slug))
    for _ in range(2):
        assert "Dock reaches level 2." in saved(player.post("mausritter:level-up", slug, **form))
    assert table.member(slug).row.level == 2


def test_a_corrected_form_is_not_taken_for_a_repeat(table, player, sorrel):
    route = ("mausritter:damage", sorrel.character.slug)
    form = filled(player.get(*route))
    saved(player.post(*route, **form | {"amount": "1"}))
    with nothing_changes():
        corrected = player.post(*route, **form | {"amount": "2"})
    assert "Your earlier try did go through" in refusal(corrected)


def test_a_repeat_is_known_without_its_dice(table, player, sorrel):
    route = ("mausritter:save", sorrel.character.slug, "str")
    player.roll("4", *route, action_key="once")
    with nothing_changes():
        assert "passes a STR save. 4" in saved(player.post(*route, action_key="once"))


@pytest.mark.parametrize("solo", [False, True])
def test_a_mouse_kept_twice_is_one_mouse(table, player, solo):
    args = [] if solo else [table.slug]
    form = filled(player.get("mausritter:roll", *args))
    went = {player.post("mausritter:roll", *args, **form)["HX-Redirect"] for _ in range(2)}
    assert went == {Character.objects.get(leader=None).get_absolute_url()}


def test_a_campaign_started_twice_is_one_campaign(db):
    gm = Person()
    form = filled(gm.open("home")) | {"name": "Oak"}
    went = {gm.post("home", **form).url for _ in range(2)}
    assert went == {Campaign.objects.get().get_absolute_url()}


def test_one_seats_key_does_not_silence_another(table, gm, player, sorrel):
    for person in (gm, player):
        person.post("mausritter:nudge", sorrel.character.slug, "hp", by=-1, action_key="same")
    assert score(table, sorrel, "HP") == (4, 6)


def test_a_refusal_takes_back_everything_before_it(player, sorrel):
    def apply(action):
        characters.rename(action, sorrel.character, "Dock")
        raise Refusal("No.")

    with nothing_changes(), pytest.raises(Refusal):
        door.perform(player.seat, apply)


def test_a_seat_removed_while_it_waited_for_the_lock_does_nothing(table, gm, player):
    seat = player.seat
    gm.post("remove-seat", table.slug, seat.pk)
    with nothing_changes(), pytest.raises(Http404):
        door.perform(seat, lambda action: action.log(Said(who="Robin", text="Hi")))


def test_an_archived_campaign_is_read_but_not_changed(table, gm, player, sorrel):
    slug = sorrel.character.slug
    gm.post("archive-campaign", table.slug, on="on")
    with nothing_changes():
        assert player.open("sheet", slug).status_code == 200
        for reply in (
            player.post("say", table.slug, text="Hello"),
            player.post("notes", slug, part="notes", text="Hello"),
            player.submit("mausritter:roll", table.slug),
            gm.post("mausritter:damage", slug, amount=1),
            Person().post("join", table.campaign.invite_token, name="Wren"),
        ):
            assert "This campaign is archived." in refusal(reply)
    assert "The campaign is open again." in saved(gm.post("archive-campaign", table.slug))
    saved(player.post("say", table.slug, text="Hello"))


def test_a_write_reads_the_database_and_not_what_was_last_drawn(transactional_db):
    mouse = MouseFactory(table=(table := TableFactory()), pips=10)
    table.gm.open("sheet", mouse.character.slug)
    Carrier.objects.filter(pk=mouse.id).update(pips=200)
    saved(table.gm.submit("mausritter:pips", table.slug, mouse.id, pips="+5"))
    assert Carrier.objects.get(pk=mouse.id).pips == 205
