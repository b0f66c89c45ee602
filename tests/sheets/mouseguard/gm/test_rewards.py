from campaigns.journal.models import GameSession, Page
from rules.mouseguard.patrol.weather import Season
from rules.mouseguard.traits import Trait
from tests.support.mouseguard.factories import MouseFactory
from tests.support.reading import filled, refusal, saved, words
from tests.support.stored import last_entry, nothing_changes


def reward(table, **earned):
    return table.gm.submit("mouseguard:rewards", table.slug, **earned)


def test_rewards_are_paid_and_the_next_session_begins_with_the_gms_turn(table):
    saved(table.press(table.gm, "begin-turn", whose="players"))
    earned = {f"fate-{table.sorrel}": ["belief", "instinct"], f"persona-{table.sorrel}": ["mvp"]}

    assert "Sorrel earns 2 Fate, 1 Persona" in saved(reward(table, **earned))

    sorrel = table.sheet(table.sorrel)
    assert (sorrel.fate, sorrel.persona) == (2, 1)
    assert (table.year.session, table.turn.is_players) == (2, False)


def test_two_mvps_are_refused_and_the_ticks_are_kept(table):
    earned = {f"persona-{who}": ["mvp"] for who in (table.sorrel, table.burr)}

    with nothing_changes():
        reply = reward(table, **earned)

    assert "Only one mouse can be the MVP" in refusal(reply)
    assert earned.items() <= filled(reply).items()


def test_a_form_left_open_does_not_end_a_second_session(table):
    stale = filled(table.gm.get("mouseguard:rewards", table.slug))
    saved(reward(table))

    assert "already ended" in refusal(table.press(table.gm, "rewards", **stale))


def test_the_last_session_turns_the_season_and_undo_turns_it_back(table):
    saved(table.gm.submit("mouseguard:set-date", table.slug, session=3))

    saved(reward(table))
    assert (table.year.season, table.sheet(table.burr).age) == (Season.SUMMER, 25)

    saved(table.gm.post("undo", table.slug, last_entry().pk))
    assert (table.year.season, table.sheet(table.burr).age) == (Season.SPRING, 24)


def test_rewards_end_the_journals_session_whose_recap_tells_of_them_and_of_conflicts(table):
    saved(table.gm.post("start-session", table.slug))
    table.engage()
    saved(table.press(table.gm, "surrender", "opposition"))

    reply = reward(table, **{f"persona-{table.burr}": ["workhorse"]})

    assert GameSession.objects.get().ended
    assert reply.headers["HX-Redirect"] == Page.objects.get().get_absolute_url()
    recap = Page.objects.get().text
    assert "The patrol beat Weasel outright" in recap
    assert "Burr: Workhorse" in recap


def test_end_and_recap_offers_the_rewards_and_refreshes_traits(table):
    rue = MouseFactory(
        player=table.ash, sheet__name="Rue", sheet__traits=(Trait("Bold", spent=True),)
    ).key
    saved(table.gm.post("start-session", table.slug))
    assert "Reward and end the session" in words(table.gm.get("end-session", table.slug))

    table.gm.submit("end-session", table.slug, **{f"fate-{rue}": ["belief"]})

    assert (table.sheet(rue).traits, table.sheet(rue).fate) == ((Trait("Bold"),), 2)
    assert (table.year.session, GameSession.objects.get().ended) == (2, True)


def test_a_mouse_at_home_has_fresh_traits_and_grows_older_but_a_retired_one_does_not(table):
    rue = MouseFactory(
        player=table.ash, sheet__name="Rue", sheet__traits=(Trait("Bold", spent=True),)
    ).key
    table.send(rue, "home")
    table.send(table.burr, "retired")
    saved(table.gm.submit("mouseguard:set-date", table.slug, session=3))

    saved(reward(table))

    assert table.sheet(rue).traits == (Trait("Bold"),)
    assert (table.sheet(rue).age, table.sheet(table.burr).age) == (25, 24)


def test_a_mouse_that_goes_home_while_its_rewards_are_ticked_still_has_them(table):
    ticked = filled(table.gm.get("mouseguard:rewards", table.slug))
    table.send(table.sorrel, "home")

    saved(table.press(table.gm, "rewards", **ticked | {f"fate-{table.sorrel}": ["belief"]}))

    assert table.sheet(table.sorrel).fate == 1
