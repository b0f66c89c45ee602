"""Ending a session, with Fate and Persona for how each mouse was played."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from django import forms
from django.http import QueryDict
from django.urls import path
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.journal import sessions
from campaigns.registry import Feature, RecapSection
from rules.mouseguard.patrol import rewards
from rules.mouseguard.patrol.rewards import FOR_FATE, FOR_PERSONA, MouseRewarded, Reward
from rules.mouseguard.patrol.winter import Promoted
from sheets.mouseguard.documents import TURN, YEAR
from sheets.mouseguard.gm.base import Mouse, PatrolAction, in_the_guard, pass_time


class RewardsForm(forms.Form):
    """`session` says which is ending, so that a form left open cannot end the next one too."""

    session = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, data: QueryDict | None, mice: Iterable[str], session: str) -> None:
        super().__init__(data, initial={"session": session})
        self.mice = list(mice)
        points = (("fate", _("Fate"), FOR_FATE), ("persona", _("Persona"), FOR_PERSONA))
        for who in self.mice:
            for point, label, offered in points:
                self.fields[f"{point}-{who}"] = forms.TypedMultipleChoiceField(
                    label=label,
                    choices=[(reward.value, reward.label) for reward in offered],
                    coerce=Reward,
                    required=False,
                    widget=forms.CheckboxSelectMultiple,
                )

    def clean(self) -> None:
        if self.cleaned_data.get("session") not in ("", self.initial["session"]):
            raise forms.ValidationError(_("That session has already ended."))

    def earned(self) -> dict[str, list[Reward]]:
        data = self.cleaned_data
        return {who: data[f"fate-{who}"] + data[f"persona-{who}"] for who in self.mice}


class EndSession(PatrolAction):
    template = "mouseguard/gm/rewards.html#rewards_dialog"
    form_class = RewardsForm

    @property
    def mice(self) -> list[Mouse]:
        """The patrol, and any mouse that has gone home since its rewards were ticked."""
        ticked = {name.partition("-")[2] for name in self.request.POST}
        return [it for it in in_the_guard(self.state) if it in self.party or it.key in ticked]

    def form_options(self) -> dict[str, Any]:
        year = YEAR.whole(self.state)
        session = f"{year.number}-{year.season}-{year.session}"
        return {"mice": [mouse.key for mouse in self.mice], "session": session}

    def context(self, form: forms.Form) -> dict[str, Any]:
        year = YEAR.whole(self.state)
        return {"mice": self.mice, "year": year, "ends_season": rewards.ends_season(year)}

    def perform(self, action: Action, form: RewardsForm) -> str | None:
        end_session(action, form.earned())
        return sessions.finish(action)


def end_session(action: Action, earned: Mapping[str, Collection[Reward]]) -> None:
    """Pay the rewards. The next session begins with the GM's turn."""
    pass_time(action, partial(rewards.end_session, earned=earned))
    TURN.save(action, TURN.blank)


def _recap_rewards(events: Sequence[MouseRewarded | Promoted]) -> Iterator[str]:
    for event in events:
        if isinstance(event, Promoted):
            yield _("%(who)s was promoted to %(rank)s") % {"who": event.who, "rank": event.rank}
        else:
            yield f"{event.who}: {', '.join(event.reasons)}"


FEATURE = Feature(
    urls=[path("c/<slug:slug>/seasons/rewards/", EndSession.as_view(), name="rewards")],
    wording=["mouseguard/gm/rewards.html"],
    recap=[RecapSection(_("Rewards"), 60, {MouseRewarded, Promoted}, _recap_rewards)],
    session_ending=EndSession,
)
