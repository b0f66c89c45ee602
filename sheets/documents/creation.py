"""Making a character on one page, which is drawn again at every choice."""

from functools import partial
from typing import Any, ClassVar, Generic

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.template.loader import render_to_string
from markupsafe import Markup

from campaigns.door import Action
from campaigns.real_dice import ask_for_dice, dice_of, used_real_dice
from campaigns.replies import REFUSED
from rules.dice import Dice, DiceNeeded, RandomDice
from rules.outcomes import Outcome, Refusal
from sheets.creation import NewCharacterView
from sheets.documents.party import S, Sheets


class Creation(NewCharacterView, Generic[S]):
    """Nothing is stored until Keep is pressed. A POST with `preview` only draws the form again."""

    sheets: Sheets[S]
    form_class: ClassVar[type[forms.Form]]
    # The form's fields.
    template: ClassVar[str]

    @property
    def game(self) -> str:
        return self.sheets.game

    def build(self, form: Any, dice: Dice) -> Outcome[S]:
        """Make the sheet, and at least one event, from a valid form. It may raise `Refusal`."""
        raise NotImplementedError

    def form(self, data: QueryDict | None) -> forms.Form:
        return self.form_class(data)

    def context(self, form: Any) -> dict[str, Any]:
        return {}

    def get(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        return self.page(f"{self.game}/pages/creation.html", self._context(self.form(None)))

    def post(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        form, saving = self.form(request.POST), "preview" not in request.POST
        # Once a save has been refused, previews go on showing the errors until they are put right.
        judged = saving or "judged" in request.POST
        try:
            # Before validating: the character that this form has already made can make it invalid,
            # as when no two characters may have the same specialty.
            named = saving and "name" not in form.errors
            if named and (again := self.keep_again(form.cleaned_data["name"])):
                return again
            if form.is_valid() and saving:
                dice = dice_of(request, self.seat)
                return self.keep(partial(self._enlist, form=form), self.seat, dice)
            if form.is_valid() and judged:
                self.build(form, RandomDice())
        except DiceNeeded as needed:
            return ask_for_dice(request, needed)
        except Refusal as refusal:
            _add_refusal(form, refusal)
        if not judged:
            _drop_required_errors(form)
        context = self._context(form, judged=judged)
        status = REFUSED if saving else 200
        return render(request, "sheets/creation.html#redraw", context, status=status)

    def _enlist(self, action: Action, form: forms.Form) -> str:
        action.real_dice = used_real_dice(self.request, action.seat)
        sheet, events = self.build(form, action.dice)
        action.log(*events)
        return self.sheets.enlist(action, sheet).character.get_absolute_url()

    def _context(self, form: forms.Form, *, judged: bool = False) -> dict[str, Any]:
        slugs = [self.seat.campaign.slug] if self.seat else []
        context = {"form": form, "game_key": self.game, "slugs": slugs, **self.context(form)}
        context |= {"judged": judged, "refused": judged and bool(form.errors)}
        return context | {"fields": Markup(render_to_string(self.template, context, self.request))}


def _add_refusal(form: forms.Form, refusal: Refusal) -> None:
    # Django would forget the field's value, which the page may still need.
    cleaned = form.cleaned_data.copy()
    form.add_error(refusal.about if refusal.about in form.fields else None, str(refusal))
    form.cleaned_data = cleaned


def _drop_required_errors(form: forms.Form) -> None:
    """A preview does not complain of fields that are still to be filled in."""
    for name in [name for name in form.errors if form.has_error(name, "required")]:
        del form.errors[name]
