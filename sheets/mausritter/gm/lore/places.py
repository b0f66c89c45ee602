"""The Places tab: rolling a place or a person, and what can be done to one."""

import re
from types import SimpleNamespace
from typing import Any

from django import forms
from django.db.models.functions import Lower
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.urls import path, reverse
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.fields import NameField, TextField
from campaigns.forms import EditingForm
from campaigns.live.regions import Audience
from campaigns.models import Seat
from campaigns.notes import NoteForm
from campaigns.registry import Feature, Tab
from campaigns.replies import action_key
from campaigns.state import CampaignState
from rules.dice import RandomDice
from rules.mausritter.hexcrawl.grid import label
from rules.mausritter.lore.generators import (
    NAME,
    Generator,
    Part,
    Result,
    Results,
    picked,
    reworded,
)
from rules.mausritter.lore.seasons import in_season
from rules.mausritter.time.calendar import Season
from sheets.mausritter.gm.base import GmAction, SecretRegion, TabPage, is_gm_at_a_table
from sheets.mausritter.gm.clock.models import clock_of
from sheets.mausritter.gm.hexmap.models import hex_under
from sheets.mausritter.gm.hexmap.travelling import enter
from sheets.mausritter.gm.lore import tables, writing
from sheets.mausritter.gm.lore.kinds import SORTS, gist
from sheets.mausritter.gm.lore.models import PART_LENGTH, Lore

LORE_URL = "c/<slug:slug>/places/<int:pk>/"


class PlacesPage(TabPage):
    template = "mausritter/pages/places.html"
    tab = "mausritter:places"
    gm_only = True

    def context(self, seat: Seat) -> dict[str, object]:
        return {"seasons": [(season.value, season.name.lower()) for season in Season]}


class Places(SecretRegion):
    name = "places"
    template = "mausritter/gm/lore/places.html#place_list"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        every = Lore.objects.filter(campaign=state.campaign).defer("notes").order_by(Lower("name"))
        groups = {kind: [lore for lore in every if lore.kind == kind] for kind in SORTS}
        return {"groups": {kind: group for kind, group in groups.items() if group}}


class LorePage(TabPage):
    template = "mausritter/pages/lore.html"
    tab = "mausritter:places"
    gm_only = True

    def context(self, seat: Seat) -> dict[str, object]:
        return {"lore": get_object_or_404(Lore, campaign=seat.campaign, pk=self.kwargs["pk"])}


class LoreRegion(SecretRegion):
    """It outlives its subject, so that a page left open sees a deletion, and its undoing."""

    name = "lore"
    subjects = None
    template = "mausritter/gm/lore/places.html#lore_page"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        pk = int(subject) if re.fullmatch("[0-9]{1,18}", subject) else 0
        found = Lore.objects.filter(campaign=state.campaign, pk=pk)
        lore = found.select_related("encounters").first()
        if lore is None:
            return {"lore": None}
        sort, results = SORTS[lore.kind], lore.results
        generator = sort.generator
        clock = state.once(clock_of) if sort.setting else None
        whereabouts = clock and (clock.setting, clock.place, clock.encounters_id)
        shown = [part for part in generator.parts if part.key in results and part.key != NAME]
        return {
            "lore": lore,
            "name_part": generator.part(NAME),
            "parts": [(part, results[part.key]) for part in shown],
            "rooms": list(lore.rooms.all()),
            "can_arrive": clock is not None,
            "has_arrived": whereabouts == (sort.setting, lore.name, lore.encounters_id),
        }


class RollForm(forms.Form):
    kind = forms.ChoiceField(choices=Lore.Kind.choices)
    mixed = forms.BooleanField(required=False)
    season = forms.TypedChoiceField(
        choices=[(season.value, season.name) for season in Season],
        coerce=Season,
        required=False,
        empty_value=None,
    )


class Roll(GmAction):
    form_class = RollForm

    def perform(self, action: Action, form: RollForm) -> str:
        kind, season = form.cleaned_data["kind"], form.cleaned_data["season"]
        given: Results | None = None
        if kind == Lore.Kind.EVENT and season is not None:
            given = in_season(season)
        elif kind == Lore.Kind.SEED and form.cleaned_data["mixed"]:
            given = {}
        return writing.roll_lore(action, kind, given=given).get_absolute_url()


class LoreAction(GmAction):
    quiet = True

    lore: Lore

    def check(self) -> None:
        super().check()
        self.lore = get_object_or_404(Lore, campaign=self.state.campaign, pk=self.kwargs["pk"])

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"lore": self.lore}


class RollAgain(LoreAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        action.fold = self.lore.thing
        writing.roll_again(action, self.lore)


class PartAction(LoreAction):
    generator: Generator
    part: Part

    def check(self) -> None:
        super().check()
        if self.kwargs["key"] not in self.lore.results:
            raise Http404
        self.generator = SORTS[self.lore.kind].generator
        self.part = self.generator.part(self.kwargs["key"])


class RerollPart(PartAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        action.fold = self.lore.thing
        results = self.generator.reroll(self.lore.results, self.part.key, RandomDice())
        writing.revise(action, self.lore, results)


class PartForm(EditingForm):
    """Its one field is a choice of `face` if other parts depend on that, and otherwise `text`."""

    def __init__(self, *args: Any, part: Part, result: Result, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if part.options:
            self.fields["face"] = forms.TypedChoiceField(
                label=part.label,
                choices=[(low, text) for (low, _high), text in part.options.rows.items()],
                initial=next(low for low, high in part.options.rows if low <= result.face <= high),
                coerce=int,
                widget=forms.RadioSelect,
            )
        elif part.key == NAME:
            self.fields["text"] = NameField(label=part.label, initial=result.text)
        else:
            self.fields["text"] = TextField(
                label=part.label, initial=result.text, max_length=PART_LENGTH
            )
        for field in self.fields.values():
            field.show_hidden_initial = True


class EditPart(PartAction):
    template = "mausritter/gm/lore/places.html#part_dialog"
    form_class = PartForm

    def form_options(self) -> dict[str, Any]:
        return {"part": self.part, "result": self.lore.results[self.part.key]}

    def perform(self, action: Action, form: PartForm) -> None:
        if not form.has_changed():
            return
        results, key = self.lore.results, self.part.key
        if self.part.options:
            choice = picked(self.part.options, form.cleaned_data["face"])
            results = self.generator.choose(results, key, choice, RandomDice())
        else:
            results = reworded(results, key, form.cleaned_data["text"])
        if results != self.lore.results:
            writing.revise(action, self.lore, results)


class Notes(LoreAction):
    form_class = NoteForm

    def perform(self, action: Action, form: NoteForm) -> None:
        writing.write_notes(action, self.lore, form, action_key(self.request))


class Arrive(LoreAction):
    template = "mausritter/gm/lore/places.html#arrive_dialog"

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"hex": hex_under(self.lore)}

    def perform(self, action: Action, form: forms.Form) -> None:
        enter(action, self.lore)


class Delete(LoreAction):
    def perform(self, action: Action, form: forms.Form) -> str:
        writing.delete_lore(action, self.lore)
        return reverse("mausritter:places", args=[action.campaign.slug])


# What this part's templates may ask, as `gazetteer.NAME`.
_HELPERS = SimpleNamespace(
    Kind=Lore.Kind,
    MEANINGS=tables.MEANINGS,
    SORTS=SORTS,
    gist=gist,
    hex_label=label,
    lines_of=tables.lines_of,
)

FEATURE = Feature(
    urls=[
        path("c/<slug:slug>/places/", PlacesPage.as_view(), name="places"),
        path("c/<slug:slug>/places/roll/", Roll.as_view(), name="roll-lore"),
        path(LORE_URL, LorePage.as_view(), name="lore"),
        path(f"{LORE_URL}again/", RollAgain.as_view(), name="reroll-lore"),
        path(f"{LORE_URL}parts/<slug:key>/reroll/", RerollPart.as_view(), name="reroll-lore-part"),
        path(f"{LORE_URL}parts/<slug:key>/edit/", EditPart.as_view(), name="edit-lore-part"),
        path(f"{LORE_URL}notes/", Notes.as_view(), name="lore-notes"),
        path(f"{LORE_URL}arrive/", Arrive.as_view(), name="arrive-at-lore"),
        path(f"{LORE_URL}delete/", Delete.as_view(), name="delete-lore"),
    ],
    tabs=[Tab("mausritter:places", _("Places"), "signpost", 70, is_gm_at_a_table)],
    regions=[Places(), LoreRegion()],
    wording=["mausritter/gm/lore/places.html"],
    template_helpers={"gazetteer": _HELPERS},
)
