"""The demo: one session played and recapped, and a second stopped in the middle of a conflict."""

from functools import partial

from campaigns import door
from campaigns.door import Action
from campaigns.journal import pages, sessions
from campaigns.models import Role, Seat
from rules.dice import TypedDice
from rules.mouseguard import testing
from rules.mouseguard.conditions import Condition
from rules.mouseguard.conflicts import disposition, muster, rolling, scripts
from rules.mouseguard.conflicts.kinds import Kind
from rules.mouseguard.conflicts.moves import Move
from rules.mouseguard.conflicts.teams import Side, Step, Team
from rules.mouseguard.efforts import Effort, TraitUse
from rules.mouseguard.guard import Fur, Ties
from rules.mouseguard.patrol import seasons
from rules.mouseguard.patrol.rewards import Reward
from rules.mouseguard.ranks import Rank
from rules.mouseguard.recruitment.choices import Choices
from rules.mouseguard.recruitment.review import recruit
from rules.mouseguard.settings import Sixes
from rules.mouseguard.skills import Ability
from sheets.mouseguard.documents import CONFLICT, SHEETS, YEAR
from sheets.mouseguard.gm.base import on_patrol
from sheets.mouseguard.gm.conflicts.actions import land
from sheets.mouseguard.gm.rewards import end_session

NAME = "The Reedwater Post (demo)"


def _picks(**steps: str) -> dict[str, tuple[str, ...]]:
    return {step: tuple(names.split(", ")) for step, names in steps.items()}


LEADER = Choices(
    name="Hawthorn",
    rank=Rank.PATROL_LEADER,
    age=38,
    answers=("hoards", "kin"),
    home="Fernside",
    picks=_picks(
        home_skill="weaver",
        talent="weather-watcher",
        parents_trade="weaver",
        social="orator, persuader",
        apprenticeship="cartographer",
        mentoring="pathfinder",
        specialty="pathfinder",
        home_trait="Stoic",
        born_trait="Leader, Stoic",
    ),
    points={"fighter": 2, "hunter": 2, "pathfinder": 2, "weather-watcher": 2, "persuader": 1},
    wises=("Trail-wise", "Rain-wise", "Snake-wise", "Guard-wise"),
    fur=Fur.GREY,
    cloak="Blue",
    weapon="Staff",
    gear="Maps in an oilskin, the post for Reedwater",
    belief="A patrol is only as quick as its slowest mouse.",
    instinct="Count heads at every crossing.",
    goal="Get the post to Reedwater before the river rises.",
    ties=Ties(mentor="Old Yarrow", friend="Comfrey the ferrymouse"),
)


FIGHTER = Choices(
    name="Bryony",
    rank=Rank.PATROL_GUARD,
    age=26,
    answers=("famous",),
    home="Flintgate",
    picks=_picks(
        home_skill="smith",
        talent="fighter",
        parents_trade="smith",
        social="deceiver",
        apprenticeship="armorer",
        mentoring="hunter",
        specialty="hunter",
        home_trait="Fiery",
        born_trait="Brave",
    ),
    points={"fighter": 3, "hunter": 2, "scout": 2, "survivalist": 1},
    wises=("Weasel-wise", "Forge-wise", "Burrow-wise"),
    fur=Fur.RED,
    cloak="Gold",
    weapon="Axe",
    armour="Light Armour",
    gear="A whetstone",
    belief="Nothing that eats mice gets a second chance.",
    instinct="Step in front.",
    goal="See that Teasel comes home in one piece.",
    ties=Ties(parents="Ember and Slate, smiths", enemy="Nettle, who lost to her"),
)


TENDERPAW = Choices(
    name="Teasel",
    rank=Rank.TENDERPAW,
    age=15,
    answers=("afraid", "friendly"),
    home="Reedwater",
    picks=_picks(
        home_skill="boatcrafter",
        talent="scout, healer",
        parents_trade="cook, boatcrafter",
        social="persuader",
        apprenticeship="cook",
        mentoring="scout, hunter",
        specialty="healer",
        home_trait="Curious",
        born_trait="Nimble, Young",
    ),
    points={"scout": 1, "hunter": 1, "fighter": 1},
    wises=("River-wise",),
    fur=Fur.BLONDE,
    weapon="Sling",
    gear="A cooking pot, far too big",
    belief="A cloak is earned by being useful.",
    instinct="Taste it first.",
    goal="Show Reedwater what has become of me.",
    ties=Ties(mentor="Hawthorn"),
)

CAST = (LEADER, FIGHTER, TENDERPAW)

SNAKE = Team("Grass snake", "Drive them off, and eat the slowest", muster.foes("Grass snake", 7))
SCRIPTS = {
    Side.PATROL: (Step(Move.ATTACK, 1), Step(Move.MANOEUVRE, 2), Step(Move.DEFEND, 0)),
    Side.OPPOSITION: (Step(Move.ATTACK), Step(Move.DEFEND), Step(Move.FEINT)),
}


WELCOME = """\
This campaign is yours to play with, and to delete under **Campaign**. You are its GM.

- On **Conflict**, reveal the next action. The players have sealed theirs, and you cannot see them.
- On **Party**, hand over to the players’ turn, and let Teasel spend a check to recover.
- On **Seasons**, let Hawthorn watch the weather, or go on to winter and promote someone.
- To see what players see, open the link under *Invite* in a private window.

Whatever you do can be undone from the log.
"""

MISSION = """\
## The post to Reedwater

Two obstacles: the **weather**, and the **snake** at the ford.

If a twist is called for: one of the letters is sealed with a weasel’s tooth.
"""


def play(gm: Seat) -> None:
    def act(seat: Seat, *steps: door.Apply) -> None:
        for apply in steps:
            door.perform(seat, apply)

    players = []
    for number, choices in enumerate(CAST, 1):
        seat = Seat.objects.create(campaign=gm.campaign, name=f"Player {number}", role=Role.PLAYER)
        act(seat, partial(arrive, choices=choices))
        players.append(seat)
    leader, fighter, tenderpaw = players
    act(gm, sessions.start, partial(bring_weather, key="spring-rain"))
    act(leader, find_the_way)
    act(tenderpaw, scout_the_ford)
    act(gm, reward, _share_the_recap, _write_up, sessions.start)
    act(gm, meet_the_snake, roll_its_disposition)
    act(fighter, roll_our_disposition)
    act(leader, script)
    act(gm, script, strike)
    act(fighter, strike_back)


def arrive(action: Action, choices: Choices) -> None:
    guard, events = recruit(choices, list(on_patrol(action.state).values()))
    SHEETS.enlist(action, guard)
    action.log(*events)


def bring_weather(action: Action, key: str) -> None:
    YEAR.save(action, *seasons.choose_weather(YEAR.whole(action.state), key))


def find_the_way(action: Action) -> None:
    leader, _, tenderpaw = SHEETS.party(action.state)
    effort = Effort("pathfinder", helpers=(tenderpaw.name,), wise="Trail-wise")
    dice = TypedDice([6, 5, 4, 4, 3, 2, 1])
    leader.save(action, *testing.attempt(leader.sheet, effort, 4, Sixes.DOUBLE, dice))


def scout_the_ford(action: Action) -> None:
    *_, tenderpaw = SHEETS.party(action.state)
    effort = Effort("scout", trait="Curious", trait_use=TraitUse.IMPEDE)
    guard, events = testing.attempt(tenderpaw.sheet, effort, 3, Sixes.DOUBLE, TypedDice([5, 2, 1]))
    guard = guard.with_condition(Condition.TIRED)
    tenderpaw.save(action, guard, [*events, testing.condition_changed(guard, Condition.TIRED)])


def reward(action: Action) -> None:
    leader, fighter, tenderpaw = on_patrol(action.state)
    earned = {
        leader: [Reward.TOWARDS_GOAL, Reward.WORKHORSE],
        fighter: [Reward.INSTINCT],
        tenderpaw: [Reward.BELIEF, Reward.EMBODIMENT],
    }
    end_session(action, earned)


def _share_the_recap(action: Action) -> None:
    pages.share(action, sessions.end(action))


def _write_up(action: Action) -> None:
    pages.add(action, "The mission", text=MISSION, secret=True)
    pages.add(action, "Things to try", text=WELCOME)


def meet_the_snake(action: Action) -> None:
    goal, mice = "Cross the ford with the post dry", on_patrol(action.state)
    CONFLICT.save(action, *muster.begin(CONFLICT.blank, Kind.ANIMAL, mice, goal, SNAKE))


def roll_its_disposition(action: Action) -> None:
    conflict, dice = CONFLICT.whole(action.state), TypedDice([6, 5, 4, 3, 2, 2, 1])
    CONFLICT.save(action, *disposition.roll_for_opposition(conflict, 7, False, Sixes.DOUBLE, dice))


def roll_our_disposition(action: Action) -> None:
    conflict, mice = CONFLICT.whole(action.state), on_patrol(action.state)
    _, fighter, _ = SHEETS.party(action.state)
    effort = rolling.usual_effort(conflict, fighter.key, mice)
    dice = TypedDice([6, 6, 5, 4, 4, 3, 2, 1])
    (conflict, _), events = disposition.roll_for_patrol(
        conflict, mice, fighter.key, effort, Ability.HEALTH, Sixes.DOUBLE, dice
    )
    CONFLICT.save(action, conflict, events)


def script(action: Action) -> None:
    side = Side.OPPOSITION if action.seat.is_gm else Side.PATROL
    CONFLICT.save(action, *scripts.write(CONFLICT.whole(action.state), side, SCRIPTS[side]))


def strike(action: Action) -> None:
    conflict, revealed = scripts.reveal(CONFLICT.whole(action.state), on_patrol(action.state))
    dice = TypedDice([5, 4, 4, 3, 2, 1, 1])
    conflict, rolled = rolling.roll_without_sheet(conflict, Side.OPPOSITION, Sixes.DOUBLE, dice)
    CONFLICT.save(action, conflict, revealed + rolled)


def strike_back(action: Action) -> None:
    conflict = CONFLICT.whole(action.state)
    _, fighter, _ = SHEETS.party(action.state)
    effort = rolling.usual_effort(conflict, fighter.key, on_patrol(action.state))
    dice = TypedDice([6, 5, 4, 3, 3, 2, 1])
    (conflict, guard), events = rolling.roll_for_mouse(
        conflict, fighter.sheet, effort, Sixes.DOUBLE, dice, dice
    )
    fighter.save(action, guard, events)
    land(action, conflict)
