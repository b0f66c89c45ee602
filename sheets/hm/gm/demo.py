"""The demo campaign: three mice in a granary, stopped where one is about to be beaten."""

from functools import partial

from campaigns import door
from campaigns.door import Action
from campaigns.journal import pages, sessions
from campaigns.models import Role, Seat
from rules.dice import TypedDice
from rules.hm.attempts import Attempt
from rules.hm.contenders import Arms
from rules.hm.contests import Foe, FoeKind, add_foe
from rules.hm.creation import create
from rules.hm.exchanges import Bout, face
from rules.hm.magic import Spell, Working, cast
from rules.hm.mouse import Drive, Fur, Mouse
from rules.hm.stats import Skill, Stat
from sheets.hm.documents import CONTEST, SETTINGS, SHEETS

NAME = "The Soured Granary (demo)"
WELCOME = """\
This campaign is yours to play with, and to delete under **Campaign**. You are its GM.

- On **Party**, Dock is about to be beaten. Try a *Desperate manoeuvre*, or take the Harm.
- Let Teasel *Face a foe*. Her sword and armour add their dice by themselves.
- Open Yarrow's sheet. Her spell fell one short, and a tap of Drive would still save it.
- *Refresh Drive*, or start the next session, and every Drive is whole again.

Whatever you do can be undone from the log.
"""
TEASEL = Mouse(
    name="Teasel Longwatch",
    calling="Granary warden",
    fur=Fur.GREY,
    arms=Arms.WAR,
    armoured=True,
    stats=dict(zip(Stat, (3, 3, 2, 4, 0), strict=True)),
    skills={Skill.MELEE: 3, Skill.WRESTLING: 1, Skill.LEADERSHIP: 2, Skill.RESOLVE: 2},
    specialisations={Skill.MELEE: "Swords"},
    drives=(Drive("Nobody starves on my watch", 2), Drive("Clear my captain's name")),
    winters=("The Fallows",) * 4 + ("Fashar",) * 2 + ("The granary",) * 3,
)
YARROW = Mouse(
    name="Yarrow",
    calling="Hedge mystic",
    fur=Fur.WHITE,
    stats=dict(zip(Stat, (1, 1, 3, 3, 4), strict=True)),
    skills={Skill.LORE: 2, Skill.SURVIVAL: 1, Skill.SORCERY: 1, Skill.MYSTICISM: 3},
    drives=(Drive("Learn what soured the grain", 3),),
    winters=("The wilderness",) * 5 + ("The Fallows",),
)
DOCK = Mouse(
    name="Dock Underroot",
    calling="Tunneller",
    fur=Fur.RUSSET,
    arms=Arms.LIGHT,
    stats=dict(zip(Stat, (2, 3, 3, 2, 0), strict=True)),
    skills={Skill.MELEE: 1, Skill.DIGGING: 3, Skill.CHARM: 2, Skill.CRAFT: 1},
    drives=(Drive("Find my brother"), Drive("Never be cornered"), Drive("Get rich")),
    winters=("The Fallows",) * 5,
)
FOES = (
    Foe(name="Mildew the rat", dice=4, rating=3, arms=Arms.LIGHT),
    Foe(name="A hooded zealot", kind=FoeKind.MOUSE, dice=3, rating=2),
)


def play(gm: Seat) -> None:
    for number, mouse in enumerate((TEASEL, YARROW, DOCK), 1):
        name = f"Player {number}"
        player = Seat.objects.create(campaign=gm.campaign, name=name, role=Role.PLAYER)
        door.perform(player, partial(_add_mouse, mouse=mouse))
    for apply in (_add_welcome_page, sessions.start, _add_foes):
        door.perform(gm, apply)
    door.perform(gm, _fail_a_spell, dice=TypedDice([5, 2, 6, 1, 3, 4, 2]))
    door.perform(gm, _lose_an_exchange, dice=TypedDice([2, 5, 1, 6, 4, 3, 5]))


def _add_mouse(action: Action, mouse: Mouse) -> None:
    mouse, events = create(mouse)
    SHEETS.enlist(action, mouse)
    action.log(*events)


def _add_welcome_page(action: Action) -> None:
    pages.add(action, "Things to try", text=WELCOME)


def _add_foes(action: Action) -> None:
    for foe in FOES:
        CONTEST.save(action, *add_foe(CONTEST.whole(action.state), foe))


def _fail_a_spell(action: Action) -> None:
    _, yarrow, _ = SHEETS.party(action.state)
    spell, attempt = Spell(Working.HIGH_SORCERY), Attempt(Skill.MYSTICISM)
    settings = SETTINGS.whole(action.state)
    yarrow.save(action, *cast(yarrow.sheet, spell, attempt, settings, action.dice))


def _lose_an_exchange(action: Action) -> None:
    *_, dock = SHEETS.party(action.state)
    contest, settings = CONTEST.whole(action.state), SETTINGS.whole(action.state)
    bout = Bout(dock.key, dock.sheet, contest)
    bout, events = face(bout, contest.foes[0].key, Attempt(Skill.MELEE), settings, action.dice)
    CONTEST.save(action, bout.contest, events)
