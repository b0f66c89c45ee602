"""A mouse's part in a contest, played by its player or the GM."""

from typing import Any

from django.utils.translation import gettext as _

from campaigns.door import Action
from rules.hm import exchanges
from rules.hm.bonuses import Struggle
from rules.hm.contests import Foe
from rules.hm.exchanges import Bout
from rules.hm.pools import Pool
from rules.outcomes import Outcome, Refusal
from sheets.hm.forms.rolls import AttemptForm, DriveForm
from sheets.hm.gm.forms import EndingForm, FaceForm, ManoeuvreForm
from sheets.hm.gm.store import CONTEST
from sheets.hm.views.base import AttemptAction, MouseAction
from sheets.models import Status


class BoutAction(MouseAction):
    @property
    def bout(self) -> Bout:
        return Bout(self.member.key, self.sheet, CONTEST.whole(self.state))

    def play(self, action: Action, form: Any) -> Outcome[Bout]:
        raise NotImplementedError

    def perform(self, action: Action, form: Any) -> None:
        bout, events = self.play(action, form)
        self.member.save(action, bout.mouse)
        # It needs its foe, but only Harm changes one, so two mice can face it apart.
        foe = (bout if bout.contest.exchange_of(bout.who) else self.bout).foe
        action.lean_on(CONTEST.thing(action.campaign, f"foes:{foe.key}"))
        CONTEST.save(action, bout.contest, events)


class RollOff(BoutAction, AttemptAction):
    def opposed(self, form: AttemptForm, foe: Foe, struggle: Struggle) -> list[tuple[str, Pool]]:
        ours, theirs = exchanges.pools(self.sheet, form.attempt(), foe, struggle)
        return [(self.sheet.name, ours), (foe.name, theirs)]


class Face(RollOff):
    template = "hm/contest/face.html"
    form_class = FaceForm

    def check(self) -> None:
        super().check()
        if self.character.status != Status.ACTIVE:
            raise Refusal(_("%(name)s is not with the party.") % {"name": self.member.name})
        if not self.bout.contest.foes_standing:
            raise Refusal(_("There is no foe to face."))

    def form_options(self) -> dict[str, Any]:
        return super().form_options() | {"contest": self.bout.contest}

    def pools(self, form: FaceForm) -> list[tuple[str, Pool]]:
        return self.opposed(form, form.contest.foe(form.chosen("foe")), form.contest.struggle)

    def play(self, action: Action, form: FaceForm) -> Outcome[Bout]:
        foe = form.cleaned_data["foe"]
        return exchanges.face(self.bout, foe, form.attempt(), self.settings, action.dice)


class Manoeuvre(RollOff):
    template = "hm/contest/manoeuvre.html"
    form_class = ManoeuvreForm

    def check(self) -> None:
        super().check()
        exchanges.check_desperate(self.bout)

    def form_options(self) -> dict[str, Any]:
        return super().form_options() | {"exchange": self.bout.exchange}

    def pools(self, form: ManoeuvreForm) -> list[tuple[str, Pool]]:
        exchanges.check_differs(self.bout.exchange, form.attempt())
        return self.opposed(form, self.bout.foe, exchanges.DESPERATE_STRUGGLE)

    def play(self, action: Action, form: ManoeuvreForm) -> Outcome[Bout]:
        price = form.cleaned_data["price"]
        return exchanges.manoeuvre(self.bout, price, form.attempt(), self.settings, action.dice)


class Press(BoutAction):
    form_class = DriveForm
    quiet = True

    def play(self, action: Action, form: DriveForm) -> Outcome[Bout]:
        form.check_seen(self.bout.exchange.mark)
        return exchanges.press(self.bout, form.cleaned_data["drive"])


class Settle(BoutAction):
    form_class = EndingForm

    def play(self, action: Action, form: EndingForm) -> Outcome[Bout]:
        form.check_seen(self.bout.exchange.mark)
        return exchanges.settle(self.bout, form.cleaned_data["ending"])
