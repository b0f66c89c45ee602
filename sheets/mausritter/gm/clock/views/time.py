"""Moving, setting and stopping the clock."""

from dataclasses import asdict, dataclass
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from campaigns.door import Action
from rules.mausritter.time import encounters
from rules.mausritter.time.calendar import TURNS_IN_A_DAY, Season, Setting, Time, Watch
from rules.mausritter.time.weather import WEATHER, roll_weather
from rules.outcomes import Event, Refusal, in_secret
from sheets.mausritter.gm.base import WorldAction
from sheets.mausritter.gm.clock.forms import SkipForm, TimeForm, WhereaboutsForm
from sheets.mausritter.gm.clock.models import Clock, clock_of
from sheets.mausritter.gm.clock.passing import pass_time, start
from sheets.mausritter.gm.clock.whereabouts import arrive, encounters_at
from sheets.mausritter.gm.situation import check_can_move, check_can_rest


class ClockAction(WorldAction):
    @property
    def clock(self) -> Clock | None:
        return self.state.once(clock_of)

    def running(self, action: Action) -> Clock:
        """To use the clock is to start it."""
        return self.clock or start(action, self.party, Time())

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"clock": self.clock}


class NextTurn(ClockAction):
    quiet = True

    def perform(self, action: Action, form: forms.Form) -> None:
        pass_time(action, self.party, self.running(action), 1)


class NextWatch(ClockAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        clock = self.running(action)
        pass_time(action, self.party, clock, clock.time.turns_to_next_watch)


class SkipDays(ClockAction):
    template = "mausritter/clock/dialogs/skip.html"
    form_class = SkipForm

    def perform(self, action: Action, form: forms.Form) -> None:
        data = form.cleaned_data
        turns, setting = data["days"] * TURNS_IN_A_DAY, Setting.SETTLEMENT if data["safe"] else None
        if data["provided"]:
            check_can_rest(action.campaign)
        clock = self.running(action)
        pass_time(action, self.party, clock, turns, provided=data["provided"], setting=setting)


@dataclass(frozen=True)
class ClockSet(Event):
    kind = "clock_set"
    when: tuple[int, Watch, int]
    season: Season
    weather: str


class SetClock(ClockAction):
    """A correction: no time passes."""

    template = "mausritter/clock/dialogs/set.html"
    form_class = TimeForm

    def form_options(self) -> dict[str, Any]:
        if self.clock is None:
            return {"initial": asdict(Time())}
        time, roll = self.clock.time, self.clock.weather_roll
        band = next(low for low, high in WEATHER[time.season].rows if roll <= high)
        return {"initial": asdict(time) | {"weather_roll": band}}

    def perform(self, action: Action, form: TimeForm) -> None:
        roll, clock = form.cleaned_data["weather_roll"], self.clock
        time = form.applied_to(clock.time if clock else Time())
        if clock is None:
            clock = start(action, self.party, time, roll)
        elif "weather_roll" in form.changed_data:
            clock.weather_roll, rolled = (roll, []) if roll else roll_weather(time, action.dice)
            action.log(*rolled)
        if (time.day, time.watch) != (clock.day, clock.watch):
            clock.wild_rolled = False
        clock.time, clock.foragers = time, []
        action.save(clock, clock.thing)
        when = [time.day, time.watch, time.turn]
        action.log(ClockSet(when=when, season=time.season, weather=clock.weather.name))


@dataclass(frozen=True)
class ClockStopped(Event):
    kind = "clock_stopped"


class StopClock(ClockAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        if self.clock is None:
            raise Refusal(_("The clock is not running."))
        action.delete(self.clock, self.clock.thing)
        action.log(ClockStopped())


@dataclass(frozen=True)
class EncountersChosen(Event):
    kind = "encounters_chosen"
    name: str


class Whereabouts(ClockAction):
    template = "mausritter/clock/dialogs/whereabouts.html"
    form_class = WhereaboutsForm

    def form_options(self) -> dict[str, Any]:
        clock = self.clock or Clock()
        initial = {
            "setting": clock.setting,
            "place": clock.place,
            "encounters": clock.encounters_id,
        }
        return {"campaign": self.state.campaign, "initial": initial}

    def perform(self, action: Action, form: WhereaboutsForm) -> None:
        setting, place, table = form.whereabouts()
        if self.clock and (self.clock.setting, self.clock.place) != (setting, place):
            check_can_move(action.campaign)
        self.running(action)
        arrive(action, setting, place, table)
        if "encounters" in form.changed_data:
            action.log(*in_secret(EncountersChosen(name=table.name if table else "")))


class RollEncounter(ClockAction):
    """For when the mice make a noise."""

    def perform(self, action: Action, form: forms.Form) -> None:
        clock = self.running(action)
        stirring, events = encounters.roll_encounter(clock.time, encounters_at(clock), action.dice)
        clock.stirring = asdict(stirring) if stirring else {}
        action.save(clock, clock.thing)
        action.log(*events)


class ClockMenu(ClockAction):
    template = "mausritter/clock/dialogs/menu.html"
    http_method_names = ["get"]
