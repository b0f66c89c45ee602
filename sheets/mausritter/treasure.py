"""Bringing treasure home, and sharing out its pips and XP."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from django import forms
from django.urls import path
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.fields import CountField
from campaigns.registry import Feature, RecapSection
from rules.mausritter import followers, homecoming, levels, pips
from rules.mausritter.bank import FeePaid
from rules.mausritter.cards import Card, Kind
from rules.mausritter.homecoming import Haul, TreasureHome
from rules.mausritter.inventory import MOST_PIPS
from rules.outcomes import Refusal
from sheets.mausritter.base import PartyAction
from sheets.mausritter.forms import PreviewedForm, RecipientsForm
from sheets.mausritter.holders import Bank, Holder, Member
from sheets.mausritter.store import save_inventory, save_mouse
from sheets.models import Status

# What can become of a card.
_FATES = [("sell", _("Sell")), ("keep", _("Keep")), ("", _("Leave out"))]
_GENERATED_FIELDS = ("pips-", "card-", "share-")


class HomecomingForm(RecipientsForm, PreviewedForm):
    """`to` is the mice who share. Each source has a field for its pips, and one for each card."""

    found = CountField(label=_("Pips not yet on any sheet"), most=MOST_PIPS, required=False)
    banked = forms.BooleanField(label=_("Put each mouse’s pips in its bank"), required=False)
    counted = forms.BooleanField(
        label=_("The pips from the stash and the sheets have given their XP already"),
        required=False,
    )

    def __init__(
        self,
        *args: Any,
        sources: list[Holder],
        at_hand: Collection[Holder],
        followers: list[Member],
        **kwargs: Any,
    ) -> None:
        """Selling is preselected for the new treasure of the sources `at_hand`."""
        super().__init__(*args, **kwargs)
        self.sources, self.followers = sources, followers
        self.loot = {
            holder: [c for c in holder.inventory.cards if homecoming.is_loot(holder.inventory, c)]
            for holder in sources
        }
        for holder, cards in self.loot.items():
            if pips := holder.inventory.pips:
                label = _("%(name)s (has %(pips)s)") % {"name": _name(holder), "pips": f"{pips:,}"}
                # Never filled in beforehand: these pips may have given their XP already.
                self.fields[f"pips-{holder.id}"] = CountField(
                    label=label, most=pips, required=False
                )
            for card in cards:
                is_new = card.face.kind is Kind.TREASURE and not card.counted
                self.fields[f"card-{card.id}"] = forms.ChoiceField(
                    label=_card_label(holder, card),
                    choices=[fate for fate in _FATES if not (card.counted and fate[0] == "keep")],
                    initial="sell" if is_new and holder in at_hand else "",
                    required=False,
                    widget=forms.RadioSelect,
                )
        for follower in followers:
            self.fields[f"share-{follower.id}"] = CountField(
                label=follower.name, most=MOST_PIPS, required=False
            )

    def clean(self) -> None:
        """Refuse a value for a field that has gone since the dialog was drawn."""
        asked = (
            name
            for name, value in self.data.items()
            if value and name.startswith(_GENERATED_FIELDS)
        )
        if any(name not in self.fields for name in asked):
            raise forms.ValidationError(_("Some of that has changed hands. Look it over again."))

    def pips_fields(self, kind: str) -> list[forms.BoundField]:
        """The fields for the pips of one kind of source: "stash", "carried" or "banked"."""
        names = (f"pips-{holder.id}" for holder in self.sources if _source_kind(holder) == kind)
        return [self[name] for name in names if name in self.fields]

    def fields_named(self, prefix: str) -> list[forms.BoundField]:
        return [self[name] for name in self.fields if name.startswith(prefix)]

    def haul_from(self, holder: Holder) -> Haul:
        fates = [(card, self.so_far(f"card-{card.id}")) for card in self.loot[holder]]
        return Haul(
            pips=self.so_far(f"pips-{holder.id}") or 0,
            counted=bool(self.so_far("counted")),
            sold=tuple(card for card, fate in fates if fate == "sell"),
            kept=tuple(card for card, fate in fates if fate == "keep"),
            from_bank=isinstance(holder, Bank),
        )

    def hauls(self) -> list[Haul]:
        return [Haul(self.so_far("found") or 0), *map(self.haul_from, self.sources)]

    def shares(self) -> dict[Member, int]:
        shares = {member: self.so_far(f"share-{member.id}") for member in self.followers}
        return {member: pips for member, pips in shares.items() if pips}

    def sharers(self) -> set[int]:
        return set(self.so_far("to") or ())

    def split(self) -> homecoming.Split:
        return homecoming.split(
            self.hauls(),
            shares=sum(self.shares().values()),
            mice=len(self.sharers()),
            banked=bool(self.so_far("banked")),
        )


def _source_kind(holder: Holder) -> str:
    return "banked" if isinstance(holder, Bank) else "carried" if holder.keeper else "stash"


def _name(holder: Holder) -> str:
    return holder.keeper.name if holder.keeper else str(capfirst(holder.name))


def _card_label(holder: Holder, card: Card) -> str:
    notes = [
        _("in the bank of %(name)s") % {"name": _name(holder)} if isinstance(holder, Bank) else "",
        _("has given its XP") if card.counted else "",
    ]
    return " · ".join([f"{card.name}, {card.face.value:,}p", *(str(n) for n in notes if n)])


class BringTreasureHome(PartyAction):
    template = "mausritter/treasure.html#treasure_dialog"
    form_class = HomecomingForm

    def form_options(self) -> dict[str, Any]:
        """The mice with the party are preselected, as is the one whose sheet opened the dialog."""
        stash: list[Holder] = [] if self.state.campaign.solo else [self.party.stash]
        members = self.party.with_followers(Status.ACTIVE, Status.HOME)
        opener = self.request.GET.get("for")
        here = [m for m in members if m.status is Status.ACTIVE or str(m.payer.id) == opener]
        own = [member for member in members if member.character.may_be_changed_by(self.seat)]
        return {
            "holders": self._mice(),
            "sources": [*stash, *own, *(member.bank for member in own if member.bank)],
            "at_hand": {*stash, *here},
            "followers": [member for member in members if member.leader and not member.is_phantom],
            "initial": {"to": [mouse.id for mouse in here if not mouse.leader], "choose": True},
        }

    def context(self, form: Any) -> dict[str, Any]:
        context = {"everyone": self.everyone}
        try:
            cut = form.split()
            gains = {m: homecoming.take_cut(m.mouse, cut)[0] for m in self._sharers(form)}
            gains |= {f: followers.take_share(f.mouse, p)[0] for f, p in form.shares().items()}
        except Refusal as refusal:
            return context | {"cut": None, "objection": str(refusal)}
        rising = [
            m for m, after in gains.items() if levels.levels_due(after) > levels.levels_due(m.mouse)
        ]
        laden = [
            m
            for m, after in gains.items()
            if after.inventory.overflowing_purses > m.inventory.overflowing_purses
        ]
        return context | {"cut": cut, "rising": rising, "laden": laden}

    def perform(self, action: Action, form: HomecomingForm) -> None:
        cut, shares = form.split(), form.shares()
        action.log(*homecoming.announce(cut, form.hauls(), sum(shares.values())))
        for holder in form.sources:
            haul = form.haul_from(holder)
            save_inventory(action, holder, homecoming.hand_in(holder.inventory, haul))
            if haul.fee and holder.keeper:
                action.log(FeePaid(who=holder.keeper.name, fee=haul.fee))
        for mouse in self._sharers(form):
            save_mouse(action, mouse, homecoming.take_cut(mouse.mouse, cut))
            if cut.banked and mouse.bank:
                save_inventory(
                    action, mouse.bank, pips.add_pips(mouse.bank.inventory, cut.pips_each)
                )
        for follower, share in shares.items():
            save_mouse(action, follower, followers.take_share(follower.mouse, share))
        stash = self.party.stash
        save_inventory(action, stash, pips.add_pips(stash.inventory, cut.left_over))

    def _mice(self) -> list[Member]:
        return self.party.mice(Status.ACTIVE, Status.HOME)

    def _sharers(self, form: HomecomingForm) -> list[Member]:
        return [mouse for mouse in self._mice() if mouse.id in form.sharers()]


def _recap_treasure(events: Sequence[TreasureHome]) -> Iterator[str]:
    for each in events:
        worth, cards = f"{each.worth:,}", [*each.sold, *each.kept]
        line = _("%(worth)sp, counting %(cards)s") if cards else _("%(worth)sp")
        yield line % {"worth": worth, "cards": ", ".join(cards)}


FEATURE = Feature(
    urls=[path("c/<slug:slug>/treasure/", BringTreasureHome.as_view(), name="treasure")],
    wording=["mausritter/treasure.html"],
    recap=[RecapSection(_("Treasure brought home"), 30, {TreasureHome}, _recap_treasure)],
)
