"""Hidden hoards: the GM rolls one, changes what it holds, and reveals it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from django import forms
from django.http import Http404, QueryDict
from django.urls import path, reverse
from django.utils.translation import gettext_lazy as _

from campaigns import recently_deleted
from campaigns.door import Action
from campaigns.fields import CountField, NameField
from campaigns.forms import EditingForm, set_choices
from campaigns.live.cache import Shown
from campaigns.live.regions import Audience
from campaigns.recently_deleted import check_below_limit
from campaigns.registry import Deletable, Feature, RecapSection
from campaigns.state import CampaignState
from rules.mausritter.cards import Face, Kind
from rules.mausritter.catalogue import SECTIONS
from rules.mausritter.hoards.finds import Find
from rules.mausritter.hoards.rolling import SOURCES, Question, roll_find, roll_hoard
from rules.mausritter.swords import CURSES
from rules.outcomes import Event, in_secret
from sheets.mausritter.card_editor import BLANKS, FaceForm, ItemForm, SpellForm
from sheets.mausritter.catalogue import by_section
from sheets.mausritter.forms import choices
from sheets.mausritter.gm.base import GmAction, SecretRegion
from sheets.mausritter.gm.hoards import models, store
from sheets.mausritter.gm.hoards.base import (
    FIND_URL,
    HOARD_URL,
    FindAction,
    HoardAction,
    listed_hoards,
)

MOST_COPIES = 12
MOST_IN_A_HEAP = 100_000

_QUESTIONS = {
    Question.RUIN: _("Mice once lived or ruled here: an old settlement, castle or dungeon"),
    Question.MAGIC: _("The place is thick with magic"),
    Question.GUARDED: _("A mighty beast or a cunning trap guards it"),
    Question.HARD_WON: _("The mice went through a great deal to reach it"),
}


class HiddenHoards(SecretRegion):
    name = "hoards"
    template = "mausritter/gm/hoards/preparing.html#hidden_hoards"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        return {"hoards": listed_hoards(state, audience, revealed=False)}

    def shows(self, state: CampaignState, audience: Audience, subject: str) -> Iterable[Shown]:
        return [models.Hoard, models.Find]


class NameForm(EditingForm):
    name = NameField(label=_("Name"), help_text=_("Players see the name once you reveal it."))


class RollForm(NameForm):
    answers = forms.TypedMultipleChoiceField(
        label=_("Two d20, and one more for each of these that is true"),
        choices=choices(_QUESTIONS),
        coerce=Question,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )


class RollHoard(GmAction):
    template = "mausritter/gm/hoards/preparing.html#roll_dialog"
    form_class = RollForm

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"name": _("Forgotten cache")}}

    def perform(self, action: Action, form: RollForm) -> str:
        name = form.cleaned_data["name"]
        finds, events = roll_hoard(name, form.cleaned_data["answers"], action.dice)
        hoard = store.create_hoard(action, name, finds)
        action.log(*events)
        # The query makes a browser that is on the party page reload. A fragment alone would not.
        query, fragment = {"hoard": hoard.pk}, f"hoard-{hoard.pk}"
        return reverse("party", args=[action.campaign.slug], query=query, fragment=fragment)


@dataclass(frozen=True)
class HoardRenamed(Event):
    kind = "hoard_renamed"

    name: str
    was: str


class RenameHoard(HoardAction):
    template = "mausritter/gm/hoards/preparing.html#rename_dialog"
    form_class = NameForm
    quiet = True

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"name": self.hoard.name}}

    def perform(self, action: Action, form: NameForm) -> None:
        if form.has_changed():
            was, self.hoard.name = self.hoard.name, form.cleaned_data["name"]
            action.save(self.hoard, self.hoard.thing)
            action.log(*in_secret(HoardRenamed(name=self.hoard.name, was=was)))


@dataclass(frozen=True)
class HoardDeleted(Event):
    kind = "hoard_deleted"

    name: str


class DeleteHoard(HoardAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        action.log(*in_secret(HoardDeleted(name=self.hoard.name)))
        store.delete(action, self.hoard)
        recently_deleted.save_copy_of_rows(action, "hoards.hoard", self.hoard.name)


class RevealHoard(HoardAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        store.reveal(action, self.hoard)


@dataclass(frozen=True)
class FindChanged(Event):
    kind = "find_changed"

    hoard: str
    find: str
    was: str


def _change_find(action: Action, row: models.Find, find: Find, *, seen: int = 0) -> None:
    """`seen` is how many of these the party has already been shown."""
    was = row.read().label if row.pk else ""
    row.unseen = max(find.count - seen, 0) if row.hoard.discovered else 0
    store.save_find(action, row, find)
    action.log(*in_secret(FindChanged(hoard=row.hoard.name, find=find.label, was=was)))


class CatalogueForm(forms.Form):
    key = forms.ChoiceField(
        label=_("Or a card from the catalogue"), error_messages={"required": _("Choose a card.")}
    )

    def __init__(
        self, *args: Any, sections: Mapping[str, Mapping[str, Face]], **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self._faces: dict[str, Face] = {}
        groups = []
        for section, faces in sections.items():
            if items := {key: face for key, face in faces.items() if not face.is_condition}:
                self._faces |= items
                groups.append((section, [(key, face.name) for key, face in items.items()]))
        set_choices(self, "key", [("", _("Choose a card")), *groups])

    def find(self) -> Find:
        return Find(self._faces[self.cleaned_data["key"]])


class AddFind(HoardAction):
    template = "mausritter/gm/hoards/preparing.html#add_dialog"
    form_class = CatalogueForm
    quiet = True

    def form_options(self) -> dict[str, Any]:
        return {"sections": by_section(self.party.own_cards, SECTIONS)}

    def perform(self, action: Action, form: CatalogueForm) -> None:
        _change_find(action, models.Find(hoard=self.hoard), form.find())


class AddRolledFind(HoardAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        source = SOURCES.get(self.kwargs["source"])
        if source is None:
            raise Http404
        _change_find(action, models.Find(hoard=self.hoard), source(action.dice))


class FindForm(FaceForm):
    count = CountField(label=_("How many"), least=1, most=MOST_COPIES, show_hidden_initial=True)

    def find(self) -> Find:
        counts = self.cleaned_data if "count" in self.changed_data else self.initial
        return Find(self.face(), counts["count"])


class ItemFindForm(FindForm, ItemForm):
    pass


class SpellFindForm(FindForm, SpellForm):
    pass


class SwordFindForm(ItemFindForm):
    curse = forms.ChoiceField(
        label=_("Curse"),
        choices=[("", _("None")), *((key, curse.effect) for key, curse in CURSES.items())],
        required=False,
    )


class PipsFindForm(FindForm):
    drawing = None  # type: ignore[assignment]
    count = CountField(label=_("Pips"), least=1, most=MOST_IN_A_HEAP, show_hidden_initial=True)


class MouseFindForm(FindForm):
    drawing = count = None  # type: ignore[assignment]


def find_form(data: QueryDict | None, find: Find) -> FindForm:
    form: type[FindForm] = ItemFindForm
    if find.is_pips:
        form = PipsFindForm
    elif find.is_mouse:
        form = MouseFindForm
    elif find.face.power:
        form = SwordFindForm
    elif find.face.kind is Kind.SPELL:
        form = SpellFindForm
    return form(data, face=find.face, initial={"count": find.count})


class AddCustomFind(HoardAction):
    template = "mausritter/gm/hoards/preparing.html#find_dialog"
    quiet = True

    def form(self, data: QueryDict | None) -> FindForm:
        return find_form(data, Find(BLANKS["item"]))

    def perform(self, action: Action, form: FindForm) -> None:
        _change_find(action, models.Find(hoard=self.hoard), form.find())


class EditFind(FindAction):
    template = "mausritter/gm/hoards/preparing.html#find_dialog"
    quiet = True

    def form(self, data: QueryDict | None) -> FindForm:
        return find_form(data, self.find)

    def perform(self, action: Action, form: FindForm) -> None:
        if form.find() != self.find:
            _change_find(action, self.row, form.find(), seen=self.row.count - self.row.unseen)


class RerollFind(FindAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        _change_find(action, self.row, roll_find(action.dice))


@dataclass(frozen=True)
class FindRemoved(Event):
    kind = "find_removed"

    hoard: str
    find: str


class RemoveFind(FindAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        action.log(*in_secret(FindRemoved(hoard=self.hoard.name, find=self.find.label)))
        action.delete(self.row, self.hoard.thing, self.row.thing)
        recently_deleted.save_copy_of_rows(action, "hoards.find", self.find.label)


def _fit_hoard(action: Action, hoard: models.Hoard) -> None:
    check_below_limit(models.Hoard.objects.filter(campaign=action.campaign), store.MOST_HOARDS)


def _fit_find(action: Action, find: models.Find) -> None:
    check_below_limit(find.hoard.finds.exclude(count=0), store.MOST_FINDS + (not find.count))


_put_back = partial(
    recently_deleted.put_rows_back, {models.Hoard: _fit_hoard, models.Find: _fit_find}
)


def _recap(events: Sequence[store.HoardRevealed]) -> Iterator[str]:
    for each in events:
        pips = [_("%(pips)sp") % {"pips": f"{each.pips:,}"}] if each.pips else []
        found = ", ".join([*pips, *each.cards])
        yield f"{each.name}: {found}" if found else each.name


FEATURE = Feature(
    urls=[
        path("c/<slug:slug>/hoards/roll/", RollHoard.as_view(), name="roll-hoard"),
        path(f"{HOARD_URL}rename/", RenameHoard.as_view(), name="rename-hoard"),
        path(f"{HOARD_URL}delete/", DeleteHoard.as_view(), name="delete-hoard"),
        path(f"{HOARD_URL}reveal/", RevealHoard.as_view(), name="reveal-hoard"),
        path(f"{HOARD_URL}add/", AddFind.as_view(), name="add-find"),
        path(f"{HOARD_URL}roll/<slug:source>/", AddRolledFind.as_view(), name="roll-find"),
        path(f"{HOARD_URL}write/", AddCustomFind.as_view(), name="write-find"),
        path(f"{FIND_URL}edit/", EditFind.as_view(), name="edit-find"),
        path(f"{FIND_URL}reroll/", RerollFind.as_view(), name="reroll-find"),
        path(f"{FIND_URL}remove/", RemoveFind.as_view(), name="remove-find"),
    ],
    regions=[HiddenHoards()],
    wording=["mausritter/gm/hoards/preparing.html"],
    places={
        "below-party": "mausritter/gm/hoards/preparing.html#below_party",
        "after-fight": "mausritter/gm/hoards/preparing.html#roll_button",
        "room-treasure": "mausritter/gm/hoards/preparing.html#roll_button",
    },
    deletables={
        "hoards.hoard": Deletable(_("Hoard"), _put_back),
        "hoards.find": Deletable(_("Find"), _put_back),
    },
    recap=[RecapSection(_("Treasure found"), 20, {store.HoardRevealed}, _recap)],
)
