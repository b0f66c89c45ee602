"""Days at the table: what is due at their end, and a table that plays through them at random."""

from dataclasses import replace

from rules.mausritter.time.calendar import TURNS_IN_A_DAY, TURNS_IN_A_WATCH, Watch
from sheets.mausritter.gm.clock.dues import outstanding
from sheets.mausritter.gm.clock.models import clock_of
from sheets.mausritter.gm.fights.models import Fight
from tests.support.factories import PlayerFactory
from tests.support.mausritter.builders import follower, warband
from tests.support.mausritter.factories import FollowerFactory, MouseFactory
from tests.support.mausritter.land import Land
from tests.support.reading import filled

KIT = {"main-paw": "spell-heal", "pack-1": "rations *", "pack-2": "electric-lantern"}
# How often each is tried.
MOVES = {
    **{"eat": 5, "buy_meal": 2, "forage": 4, "rest": 4, "camp": 4, "camp_with_a_watch": 2},
    **{"next_turn": 1, "next_watch": 8, "skip": 1, "travel": 5, "enter": 1, "step_outside": 2},
    **{"apply_dues": 3, "feed_from_the_list": 2, "pay": 1, "give": 3, "supply": 2, "light": 1},
    **{"start_fight": 1, "end_fight": 6, "wound": 3, "tend": 4, "heal": 1, "share": 1},
    **{"go_home": 2, "come_back": 4, "morale": 2, "rally": 2, "take_on": 1, "send_late": 2},
}


def listed(table):
    """What the GM is asked to settle at the day's end."""
    return [(due.member.name, due.want, due.count) for due in outstanding(table.party)]


class Look:
    """The table between two moves."""

    def __init__(self, table):
        self.party, clock = table.party, clock_of(table.campaign)
        watches = [*Watch].index(clock.watch)
        self.turn = clock.day * TURNS_IN_A_DAY + watches * TURNS_IN_A_WATCH + clock.turn
        self.day, self.setting = clock.day, clock.setting
        self.fighting = Fight.objects.filter(campaign=table.campaign).exists()
        self.members = {m.name: m for m in self.party.members.values()}
        self.mice = {name: member.mouse for name, member in self.members.items()}
        held = [holder.inventory for holder in self.party.holders.values()]
        self.meals, self.pips = (sum(getattr(it, n) for it in held) for n in ("meals", "pips"))

    def place_of(self, name):
        """Worked out from the rows, and not by asking the party."""
        member = self.members[name]
        if not member.row.str_current:
            return "dead"
        if member.row.footing == "fled":
            return "fled"
        return "party" if (member.leader or member).character.status == "active" else "home"


class Players:
    """Each move is a method that returns the reply. A dialog is opened and sent as it stands."""

    def __init__(self, table, random):
        self.table, self.gm, self.slug, self.random = table, table.gm, table.slug, random
        robin, ash = (PlayerFactory(table=table, name=name) for name in ("Robin", "Ash"))
        self.people = {person.seat.pk: person for person in (robin, ash)}
        cast = {"Sorrel": (robin, 250), "Dock": (robin, 4), "Burr": (ash, 40)}
        mice = [
            MouseFactory(table=table, player=who, name=name, places=KIT, pips=pips, STR=12)
            for name, (who, pips) in cast.items()
        ]
        FollowerFactory(leader=mice[0], follower=replace(warband(), wage=100))
        FollowerFactory(leader=mice[2], follower=follower(wage=3))
        self.land = Land(table)
        self.land.encounters("The usual")
        self.town = self.land.pin("5050", "settlement", "Oakwell", known=True)
        self.site = self.land.pin("5051", "site", "The Crypt")
        self.gm.submit("mausritter:set-clock", self.slug, weather_roll=6)
        self.open_dialogs = []

    def move(self, look):
        (name,) = self.random.choices([*MOVES], [*MOVES.values()])
        self.look, self.member = look, self.random.choice([*look.members.values()])
        self.person = self.random.choice(
            [self.gm, *[self.people[self.member.character.owner_id]] * 3]
        )
        return name, getattr(self, name)()

    def own(self, verb, *args, **typed):
        return self.person.submit(f"mausritter:{verb}", self.member.character.slug, *args, **typed)

    def gms(self, verb, **typed):
        return self.gm.submit(f"mausritter:{verb}", self.slug, **typed)

    def pick(self, wanted):
        """Turn to a member of whom this is true, if there is one."""
        self.member = self.random.choice(
            [*filter(wanted, self.look.members.values())] or [self.member]
        )
        self.person = self.people[self.member.character.owner_id]

    def on_card(self, verb, key, **typed):
        card = next((c.id for c in self.member.inventory.cards if c.face.key == key), 0)
        return self.person.submit(f"mausritter:{verb}", self.slug, self.member.id, card, **typed)

    def length(self):
        return self.random.choices(["short", "long", "full"], [2, 7, 1])[0]

    def other(self):
        return self.random.choice([*self.look.members.values()])

    def eat(self):
        return self.own("eat")

    def buy_meal(self):
        return self.own("buy", "meal")

    def forage(self):
        return self.own("forage")

    def rest(self):
        return self.own("rest", length=self.length())

    def camp(self):
        return self.gms("rest-party", length=self.length())

    def camp_with_a_watch(self):
        return self.gms("rest-party", length="long", **{f"rests-{self.member.id}": []})

    def send_late(self):
        """Open a Rest dialog, and send one that has been open while others played."""
        address = ("mausritter:rest", self.member.character.slug)
        self.open_dialogs.append((address, filled(self.gm.get(*address))))
        address, form = self.open_dialogs[max(len(self.open_dialogs) - 2, 0)]
        return self.gm.post(*address, **form | {"length": "long", "action_key": ""})

    def next_turn(self):
        return self.gms("next-turn")

    def next_watch(self):
        return self.gms("next-watch")

    def skip(self):
        return self.gms("skip-days", days=2, provided=self.random.choice(["on", ""]))

    def here(self):
        return self.land.hexes.get(has_party=True).label

    def travel(self):
        return self.land.do("travel", "5051" if self.here() == "5050" else "5050")

    def enter(self):
        place = self.town if self.here() == "5050" else self.site
        return self.land.do("enter", self.here(), place.pk)

    def step_outside(self):
        return self.land.do("outside", self.here())

    def apply_dues(self):
        return self.gms("apply-dues")

    def feed_from_the_list(self):
        self.pick(lambda member: member.row.missed_meals)
        return self.gms("eat-late", due=f"food-{self.member.id}")

    def pay(self):
        self.pick(lambda member: member.leader)
        return self.own("wages")

    def give(self):
        return self.on_card("move", "rations", to=self.other().id)

    def supply(self):
        return self.gms("catalogue", to=self.member.id, key="rations")

    def light(self):
        return self.on_card("light", "electric-lantern")

    def start_fight(self):
        return self.gms("start-fight")

    def end_fight(self):
        return self.gms("end-fight")

    def wound(self):
        """The clock does not reach those at home, so nothing hurts them there."""
        self.pick(lambda member: self.look.place_of(member.name) == "party")
        is_out = self.look.place_of(self.member.name) == "party"
        return self.own("damage", amount=self.random.choice([2, 7, 9, 11]) * is_out)

    def tend(self):
        self.pick(lambda member: member.mouse.is_dying)
        return self.own("tend")

    def heal(self):
        return self.on_card("cast", "spell-heal", targets=self.other().id)

    def share(self):
        return self.person.submit("mausritter:treasure", self.slug, found=30)

    def go_home(self):
        return self.person.submit("status", self.member.character.slug, status="home")

    def come_back(self):
        self.pick(lambda member: member.character.status == "home")
        return self.person.submit("status", self.member.character.slug, status="active")

    def morale(self):
        self.pick(lambda member: member.leader)
        return self.own("morale")

    def rally(self):
        self.pick(lambda member: member.mouse.needs_rallying)
        return self.own("rally")

    def take_on(self):
        self.pick(lambda member: member.leader)
        return self.own("leader", leader=self.other().id)
