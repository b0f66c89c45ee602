"""Rolling the revealed action, and spending what a manoeuvre won.

An action lands by itself once both sides have rolled, unless its mouse has a second chance.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from django import forms
from django.urls import path
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.fields import CountField
from campaigns.forms import set_choices
from campaigns.registry import Feature
from campaigns.state import CampaignState
from rules.mouseguard import pools
from rules.mouseguard.chances import ChanceTaken, Offer
from rules.mouseguard.conflicts import manoeuvres, odds, resolving, rolling
from rules.mouseguard.conflicts.conflict import Conflict, Stage
from rules.mouseguard.conflicts.manoeuvres import DISARM_COST, IMPEDE_COST, POSITION_COST, Target
from rules.mouseguard.conflicts.teams import Side, Team
from rules.mouseguard.efforts import MOST_EXTRA, Effort, Part
from rules.outcomes import Event, Outcome, Refusal
from sheets.mouseguard.documents import CONFLICT, SETTINGS
from sheets.mouseguard.gm.base import on_patrol, who_rolled
from sheets.mouseguard.gm.conflicts.base import (
    CONFLICT_PATH,
    MOUSE_PATH,
    TEAM_PATH,
    ConflictAction,
    MouseRoll,
    MouseRollForm,
    TeamAction,
    acting_mouse,
    close_second_chances,
)
from sheets.mouseguard.rolls import Pool


def second_chances(state: CampaignState, conflict: Conflict) -> list[Offer]:
    mouse = acting_mouse(state, conflict)
    return rolling.offers(conflict, mouse.sheet) if mouse else []


def land(action: Action, conflict: Conflict) -> None:
    CONFLICT.save(action, *resolving.resolve(conflict))
    close_second_chances(action, conflict)


def save_rolled(action: Action, conflict: Conflict, events: Iterable[Event] = ()) -> None:
    """Save a roll, and land the action if nothing is left to wait for."""
    action.log(*events)
    if resolving.is_rolled(conflict) and not second_chances(action.state, conflict):
        land(action, conflict)
    else:
        CONFLICT.save(action, conflict)


def follow_second_chance(action: Action, taken: ChanceTaken) -> None:
    conflict, mouse = CONFLICT.whole(action.state), who_rolled(action, taken)
    if mouse is acting_mouse(action.state, conflict):
        save_rolled(action, rolling.follow_second_chance(conflict, mouse.sheet, taken.source))


class RollAction(MouseRoll):
    template = "mouseguard/gm/conflicts/actions.html#roll_dialog"
    form_class = MouseRollForm

    def check(self) -> None:
        super().check()
        rolling.check_due(self.conflict, Side.PATROL)
        if (actor := self.conflict.patrol.actor).who != self.member.key:
            raise Refusal(_("This action falls to %(name)s.") % {"name": actor.name})

    def pool(self, effort: Effort) -> Pool:
        return super().pool(rolling.armed(self.conflict, effort))

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"matchup": odds.matchup(self.conflict, Side.PATROL)}

    def effort(self, form: MouseRollForm) -> Effort:
        return form.effort

    def perform(self, action: Action, form: MouseRollForm) -> None:
        before, effort = CONFLICT.whole(self.state), self.effort(form)
        (conflict, guard), events = rolling.roll_for_mouse(
            before, self.sheet, effort, self.sixes, action.dice, action.secret_dice
        )
        self.member.save(action, guard)
        save_rolled(action, conflict, events)
        if odds.matchup(before, Side.PATROL).versus:
            # The mouse's pass or fail depends on the other side's dice, so those cannot be undone.
            action.lean_on(CONFLICT.thing(action.campaign, Side.OPPOSITION))


class QuickAction(RollAction):
    """One tap on the card rolls the usual effort, with no dialog."""

    template = ""

    def effort(self, form: MouseRollForm) -> Effort:
        return rolling.usual_effort(self.conflict, self.member.key, on_patrol(self.state))


class OtherDiceForm(forms.Form):
    extra = CountField(
        label=_("Other dice"),
        help_text=_("Such as 2, or -1."),
        least=-MOST_EXTRA,
        most=MOST_EXTRA,
        required=False,
    )

    def parts(self) -> list[Part]:
        return [Part("Other", extra)] if (extra := self.cleaned_data["extra"]) else []


class RollWithoutSheet(TeamAction):
    """For an opponent, or a mouse that has been deleted."""

    template = "mouseguard/gm/conflicts/actions.html#roll_without_sheet_dialog"
    form_class = OtherDiceForm
    gm_only = True

    def check(self) -> None:
        super().check()
        rolling.check_due(self.conflict, self.side)
        if mouse := acting_mouse(self.state, self.conflict, self.side):
            raise Refusal(_("%(name)s has a sheet to roll with.") % {"name": mouse.name})

    def context(self, form: forms.Form) -> dict[str, Any]:
        parts = rolling.pool_without_sheet(self.conflict, self.side, mice=on_patrol(self.state))
        return super().context(form) | {"parts": pools.labelled(parts)}

    def perform(self, action: Action, form: OtherDiceForm) -> None:
        conflict, sixes = CONFLICT.whole(self.state), SETTINGS.whole(self.state).sixes
        rolled = rolling.roll_without_sheet(
            conflict, self.side, sixes, action.dice, *form.parts(), mice=on_patrol(self.state)
        )
        save_rolled(action, *rolled)


class Resolve(ConflictAction):
    """The acting mouse passes up its second chances."""

    gm_only = False

    def check(self) -> None:
        super().check()
        self.conflict.require(Stage.DICE)
        self.require_control(self.conflict.patrol.actor)

    def perform(self, action: Action, form: Any) -> None:
        land(action, CONFLICT.whole(self.state))


class SpendForm(forms.Form):
    impede = forms.BooleanField(label=_("Impede: −1D to their next action"), required=False)
    position = forms.BooleanField(label=_("Gain position: +2D to your next action"), required=False)
    target = forms.ChoiceField(label=_("Disarm, until the conflict ends"), required=False)

    costs = {"impede": IMPEDE_COST, "position": POSITION_COST, "target": DISARM_COST}

    def __init__(self, *args: Any, points: int, targets: Sequence[Target], rivals: Team) -> None:
        super().__init__(*args)
        self.targets = {f"{target.place}:{target.name}": target for target in targets}
        named = {k: f"{rivals.members[it.place].name}: {it.name}" for k, it in self.targets.items()}
        set_choices(self, "target", {"": _("Nothing"), **named})
        for name, cost in self.costs.items():
            self.fields[name].widget.attrs["disabled"] = cost > points

    def clean_target(self) -> Target | None:
        return self.targets.get(self.cleaned_data["target"])


class SpendManoeuvre(TeamAction):
    template = "mouseguard/gm/conflicts/actions.html#spend_dialog"
    form_class = SpendForm

    def check(self) -> None:
        super().check()
        manoeuvres.check_due(self.conflict, self.side)

    def form_options(self) -> dict[str, Any]:
        targets = manoeuvres.targets(self.conflict, self.side.other, on_patrol(self.state))
        rivals = self.conflict.team(self.side.other)
        return {"points": self.team.points, "targets": targets, "rivals": rivals}

    def change(self, conflict: Conflict, form: SpendForm) -> Outcome[Conflict]:
        return manoeuvres.spend(conflict, self.side, on_patrol(self.state), **form.cleaned_data)


FEATURE = Feature(
    urls=[
        path(f"{MOUSE_PATH}roll/", RollAction.as_view(), name="roll-action"),
        path(f"{MOUSE_PATH}roll/quick/", QuickAction.as_view(), name="quick-action"),
        path(f"{TEAM_PATH}roll/", RollWithoutSheet.as_view(), name="roll-plainly"),
        path(f"{CONFLICT_PATH}resolve/", Resolve.as_view(), name="resolve"),
        path(f"{TEAM_PATH}manoeuvre/", SpendManoeuvre.as_view(), name="spend-manoeuvre"),
    ],
    wording=["mouseguard/gm/conflicts/actions.html"],
    reactions={ChanceTaken: follow_second_chance},
)
