from tests.support.reading import buttons, errors, filled, refusal, saved, words
from tests.support.stored import last_entry, nothing_changes, rows

TURN, ROLL = "mausritter:faction-turn", "mausritter:roll-goal"


def marks(*factions):
    return [goal.marked for faction in factions for goal in faction.goals.all()]


def against(rats, ford):
    goal = ford[-1]
    return {
        f"helping-{goal}": ["Boats", "Spies"],
        f"rival-{goal}": rats.pk,
        f"opposing-{rats.pk}-{goal}": ["A gang"],
    }


def test_a_roll_counts_both_sides_resources_and_the_ticks_are_remembered(gm, voles, rats, ford):
    first = saved(gm.roll("3", ROLL, *ford, **against(rats, ford)))
    assert "3 +2 −1 (Rats) → 1 mark. 1 of 4." in first
    assert "5 +2 −1 (Rats) → 2 marks. 3 of 4." in saved(gm.roll("5", ROLL, *ford))
    assert marks(voles) == [3, 0]


def test_a_turn_left_as_it_opens_rolls_for_all_with_every_resource(table, gm, voles, rats):
    before = rows(["factions"])
    saved(gm.roll("1 4", TURN, table.slug))
    assert marks(voles, rats) == [1, 0, 2]
    saved(gm.post("undo", table.slug, last_entry().pk))
    assert rows(["factions"]) == before


def test_a_faction_can_sit_a_turn_out_but_not_all_of_them(table, gm, voles, rats, ford):
    gm.roll("6", TURN, table.slug, **{f"acts-{ford[-1]}": ""})
    assert marks(voles, rats) == [0, 0, 2]
    assert "Tick at least one" in refusal(gm.post(TURN, table.slug))


def test_with_no_goals_there_is_no_turn(table, gm):
    assert "Give one a goal first" in refusal(gm.get(TURN, table.slug))


def test_choosing_a_rival_offers_its_resources_and_shows_the_sum(gm, rats, ford):
    assert "A den" not in words(gm.get(ROLL, *ford))
    with nothing_changes():
        shown = words(gm.submit(ROLL, *ford, **against(rats, ford), preview=1))
    assert "A den" in shown
    assert "d6 +1" in shown


def test_a_resource_lost_since_the_dialog_opened_is_not_counted(table, gm, voles, ford):
    stale = filled(gm.get(ROLL, *ford))
    gm.submit("mausritter:edit-faction", table.slug, voles.pk, resources="Boats")
    assert "just changed" in errors(gm.post(ROLL, *ford, **stale))[f"helping-{ford[-1]}"]


def test_the_mice_help_and_hinder(gm, voles, ford):
    gm.post("mausritter:interfere", *ford, marks=3)
    assert "hinder Voles by 2" in saved(gm.post("mausritter:interfere", *ford, marks=-2))
    assert marks(voles) == [1, 0]


def test_a_finished_goal_gives_one_resource_and_costs_a_rival_one(table, gm, voles, rats, ford):
    assert "no reward waiting" in refusal(gm.get("mausritter:reward-goal", *ford))
    gm.post("mausritter:interfere", *ford, marks=3)
    gm.roll("6", ROLL, *ford)
    assert voles.current_goal.name == "Dam the brook"
    assert "Finished: name its new resource" in buttons(gm.open("mausritter:factions", table.slug))
    before = rows(["factions"])

    saved(gm.submit("mausritter:reward-goal", *ford, gained="A toll", lost=f"{rats.pk}:A den"))

    for faction in (voles, rats):
        faction.refresh_from_db()
    assert (voles.resources, rats.resources) == (["Boats", "Spies", "Songs", "A toll"], ["A gang"])
    assert "no reward" in refusal(gm.post("mausritter:reward-goal", *ford, gained="More"))
    saved(gm.post("undo", table.slug, last_entry().pk))
    assert rows(["factions"]) == before


def test_a_rivals_resource_can_change_instead(gm, voles, rats, ford):
    voles.goals.update(marked=2, needed=2)
    reward = {"gained": "A toll", "left": "A damp den"}
    assert "left" in errors(gm.submit("mausritter:reward-goal", *ford, **reward))
    gm.submit("mausritter:reward-goal", *ford, **reward, lost=f"{rats.pk}:A den")
    rats.refresh_from_db()
    assert rats.resources == ["A gang", "A damp den"]


def test_deleting_a_rival_and_undoing_it_restores_the_rivalry(table, gm, voles, rats, ford):
    gm.roll("3", ROLL, *ford, **against(rats, ford))
    before = rows(["factions"])
    gm.post("mausritter:delete-faction", table.slug, rats.pk)
    assert "d6 +2" in words(gm.get(ROLL, *ford))
    saved(gm.post("undo", table.slug, last_entry().pk))
    assert rows(["factions"]) == before
