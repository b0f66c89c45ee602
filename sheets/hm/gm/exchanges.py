"""A mouse's exchange with a foe, played by its player or the GM."""

from types import SimpleNamespace
from typing import Any

from django import forms
from django.urls import path
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.registry import Feature
from rules.hm import exchanges
from rules.hm.bonuses import Bonus, Struggle
from rules.hm.contests import Contest, Exchange, Foe
from rules.hm.exchanges import Bout, Ending
from rules.hm.mouse import Mouse
from rules.hm.pools import Pool
from rules.hm.stats import Skill, Stat
from rules.outcomes import Outcome, Refusal
from sheets.documents.fields import one_of
from sheets.hm.base import MouseAction, pills
from sheets.hm.documents import CONTEST
from sheets.hm.drives import AfterRollForm, DriveForm
from sheets.hm.rolls import AttemptAction, AttemptForm
from sheets.models import Status


class BoutAction(MouseAction):
    """Subclasses write `play`, which may change both the mouse and the contest."""

    @property
    def bout(self) -> Bout:
        return Bout(self.member.key, self.sheet, CONTEST.whole(self.state))

    def play(self, action: Action, form: Any) -> Outcome[Bout]:
        raise NotImplementedError

    def perform(self, action: Action, form: Any) -> None:
        bout, events = self.play(action, form)
        self.member.save(action, bout.mouse)
        # Leaning on the foe, not touching it, lets two mice that face it be undone separately.
        foe = (bout if bout.contest.exchange_of(bout.who) else self.bout).foe
        action.lean_on(CONTEST.thing(action.campaign, f"foes:{foe.key}"))
        CONTEST.save(action, bout.contest, events)


class OpposedRoll(BoutAction, AttemptAction):
    """A dialog in which the mouse and a foe both roll."""

    def both_pools(self, form: AttemptForm, foe: Foe, struggle: Struggle) -> list[tuple[str, Pool]]:
        ours, theirs = exchanges.pools(self.sheet, form.attempt(), foe, struggle)
        return [(self.sheet.name, ours), (foe.name, theirs)]


class FaceForm(AttemptForm):
    def __init__(self, *args: Any, contest: Contest, **kwargs: Any) -> None:
        self.contest = contest
        super().__init__(*args, initial={"skill": contest.struggle.usual_skill}, **kwargs)

    def mouse_fields(self) -> dict[str, forms.Field]:
        foes = {foe.key: foe.name for foe in self.contest.foes_standing}
        errors = {"invalid_choice": _("That foe is out of the contest.")}
        foe = pills(foes, label=_("Foe"), initial=next(iter(foes), None), error_messages=errors)
        return super().mouse_fields() | {"foe": foe}

    def claimable_bonuses(self) -> tuple[Bonus, ...]:
        """The rules add the bonuses from gear by themselves."""
        return tuple(bonus for bonus in self.mouse.bonuses if bonus is Bonus.WINTERED)


class Face(OpposedRoll):
    template = "hm/gm/exchanges.html#face_dialog"
    form_class = FaceForm

    def check(self) -> None:
        super().check()
        if self.character.status != Status.ACTIVE:
            raise Refusal(gettext("%(name)s is not with the party.") % {"name": self.member.name})
        if not self.bout.contest.foes_standing:
            raise Refusal(gettext("There is no foe to face."))

    def form_options(self) -> dict[str, Any]:
        return super().form_options() | {"contest": self.bout.contest}

    def pools(self, form: FaceForm) -> list[tuple[str, Pool]]:
        return self.both_pools(form, form.contest.foe(form.chosen("foe")), form.contest.struggle)

    def play(self, action: Action, form: FaceForm) -> Outcome[Bout]:
        foe = form.cleaned_data["foe"]
        return exchanges.face(self.bout, foe, form.attempt(), self.settings, action.dice)


class ManoeuvreForm(AttemptForm):
    def __init__(self, *args: Any, exchange: Exchange, mouse: Mouse, **kwargs: Any) -> None:
        self.exchange = exchange
        others = [skill for skill in Skill if exchange.differs(skill.stat, skill)]
        best = max(others, key=lambda skill: mouse.stats[skill.stat] + mouse.skill(skill))
        super().__init__(*args, mouse=mouse, initial={"skill": best}, **kwargs)

    def narrow_choices(self) -> None:
        self.offer_only("skill", set(Skill) - {self.exchange.skill})
        self.offer_only("other_stat", set(Stat) - {self.exchange.stat})
        price, drives = self.chosen("price"), self.mouse.keyed_drives
        self.offer_only("drive", [key for key, it in drives.items() if it.left > (key == price)])

    def mouse_fields(self) -> dict[str, forms.Field]:
        return super().mouse_fields() | {"price": self.drive_field(_("Pay with"), {})}


class Manoeuvre(OpposedRoll):
    template = "hm/gm/exchanges.html#manoeuvre_dialog"
    form_class = ManoeuvreForm

    def check(self) -> None:
        super().check()
        exchanges.check_desperate(self.bout)

    def form_options(self) -> dict[str, Any]:
        return super().form_options() | {"exchange": self.bout.exchange}

    def pools(self, form: ManoeuvreForm) -> list[tuple[str, Pool]]:
        exchanges.check_differs(self.bout.exchange, form.attempt())
        return self.both_pools(form, self.bout.foe, exchanges.DESPERATE_STRUGGLE)

    def play(self, action: Action, form: ManoeuvreForm) -> Outcome[Bout]:
        price = form.cleaned_data["price"]
        return exchanges.manoeuvre(self.bout, price, form.attempt(), self.settings, action.dice)


class Press(BoutAction):
    form_class = DriveForm
    quiet = True

    def play(self, action: Action, form: DriveForm) -> Outcome[Bout]:
        form.check_seen(self.bout.exchange.fingerprint)
        return exchanges.press(self.bout, form.cleaned_data["drive"])


class EndingForm(AfterRollForm):
    ending = one_of({ending: ending for ending in Ending})


class Settle(BoutAction):
    form_class = EndingForm

    def play(self, action: Action, form: EndingForm) -> Outcome[Bout]:
        form.check_seen(self.bout.exchange.fingerprint)
        return exchanges.settle(self.bout, form.cleaned_data["ending"])


FEATURE = Feature(
    urls=[
        path("characters/<slug:slug>/face/", Face.as_view(), name="face"),
        path("characters/<slug:slug>/manoeuvre/", Manoeuvre.as_view(), name="manoeuvre"),
        path("characters/<slug:slug>/press/", Press.as_view(), name="press"),
        path("characters/<slug:slug>/settle/", Settle.as_view(), name="settle"),
    ],
    wording=["hm/gm/exchanges.html"],
    template_helpers={"hm_exchanges": SimpleNamespace(pools=exchanges.pools)},
)
