"""Foes, and what a mouse does about them."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import CountField, NameField
from campaigns.forms import EditingForm
from rules.hm.bonuses import Bonus
from rules.hm.contests import MOST_FOE_RATING, Contest, Exchange, Kind
from rules.hm.exchanges import Ending
from rules.hm.mouse import Mouse
from rules.hm.stats import Skill, Stat
from sheets.documents.fields import one_of
from sheets.hm.forms.choices import pills
from sheets.hm.forms.mouse import gear
from sheets.hm.forms.rolls import AttemptForm, SeenForm
from sheets.hm.gm import labels


class FoeForm(forms.Form):
    name = NameField(label=_("Name"))
    kind = pills(labels.KINDS, label=_("Looks like"), initial=Kind.RAT)
    dice = CountField(label=_("Dice"), help_text=_("Stat plus skill."), most=MOST_FOE_RATING)
    rating = CountField(label=_("Determination"), least=1, most=MOST_FOE_RATING)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields.update(gear())


class EditFoeForm(EditingForm, FoeForm):
    pass


class StruggleForm(forms.Form):
    struggle = one_of(labels.STRUGGLES)


class EndingForm(SeenForm):
    ending = one_of({ending: ending for ending in Ending})


class FaceForm(AttemptForm):
    def __init__(self, *args: Any, contest: Contest, **kwargs: Any) -> None:
        self.contest = contest
        super().__init__(*args, initial={"skill": contest.struggle.usual_skill}, **kwargs)

    def own_fields(self) -> dict[str, forms.Field]:
        foes = {foe.key: foe.name for foe in self.contest.foes_standing}
        errors = {"invalid_choice": _("That foe is out of the contest.")}
        foe = pills(foes, label=_("Foe"), initial=next(iter(foes), None), error_messages=errors)
        return super().own_fields() | {"foe": foe}

    def claimable(self) -> tuple[Bonus, ...]:
        """The contest works out those that come from gear."""
        return tuple(bonus for bonus in self.mouse.bonuses if bonus is Bonus.WINTERED)


class ManoeuvreForm(AttemptForm):
    def __init__(self, *args: Any, exchange: Exchange, mouse: Mouse, **kwargs: Any) -> None:
        self.exchange = exchange
        others = [skill for skill in Skill if exchange.differs(skill.stat, skill)]
        best = max(others, key=lambda skill: mouse.stats[skill.stat] + mouse.skill(skill))
        super().__init__(*args, mouse=mouse, initial={"skill": best}, **kwargs)

    def narrow(self) -> None:
        self.offer_only("skill", set(Skill) - {self.exchange.skill})
        self.offer_only("other_stat", set(Stat) - {self.exchange.stat})
        price, drives = self.chosen("price"), self.mouse.keyed_drives
        self.offer_only("drive", [key for key, it in drives.items() if it.left > (key == price)])

    def own_fields(self) -> dict[str, forms.Field]:
        return super().own_fields() | {"price": self.drive_field(_("Pay with"), {})}
