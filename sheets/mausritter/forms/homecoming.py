from typing import Any

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from campaigns.fields import CountField
from rules.mausritter import homecoming
from rules.mausritter.cards import Card
from rules.mausritter.inventory import MOST_PIPS
from sheets.mausritter.forms.common import PreviewedForm, RecipientsForm
from sheets.mausritter.holders import Holder, Member

_FATES = [("sell", _("Sell")), ("keep", _("Keep")), ("", _("Leave out"))]
_OWN_FIELDS = ("pips-", "card-", "share-")


class HomecomingForm(RecipientsForm, PreviewedForm):
    """`to` is the mice who share. Each source has a field for its pips, and one for each card."""

    found = CountField(label=_("Pips not yet on any sheet"), most=MOST_PIPS, required=False)
    banked = forms.BooleanField(label=_("Put each mouse’s pips in its bank"), required=False)

    def __init__(
        self, *args: Any, sources: list[Holder], followers: list[Member], **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.sources, self.followers = sources, followers
        self.loot = {
            holder: [c for c in holder.inventory.cards if homecoming.is_loot(holder.inventory, c)]
            for holder in sources
        }
        for holder, cards in self.loot.items():
            if pips := holder.inventory.pips:
                label = _("%(name)s (has %(pips)s)") % {
                    "name": capfirst(holder.name),
                    "pips": f"{pips:,}",
                }
                # Never filled in beforehand: these pips may have given their XP already.
                self.fields[f"pips-{holder.id}"] = CountField(
                    label=label, most=pips, required=False
                )
            for card in cards:
                self.fields[f"card-{card.id}"] = forms.ChoiceField(
                    label=f"{card.name}, {card.face.value:,}p",
                    choices=_FATES,
                    initial="sell" if card.face.kind == "treasure" else "",
                    required=False,
                    widget=forms.RadioSelect,
                )
        for follower in followers:
            self.fields[f"share-{follower.id}"] = CountField(
                label=follower.name, most=MOST_PIPS, required=False
            )

    def clean(self) -> None:
        asked = (
            name for name, value in self.data.items() if value and name.startswith(_OWN_FIELDS)
        )
        if any(name not in self.fields for name in asked):
            raise forms.ValidationError(_("Some of that has changed hands. Look it over again."))

    def pips_fields(self, *, carried: bool) -> list[forms.BoundField]:
        names = (f"pips-{h.id}" for h in self.sources if bool(h.keeper) == carried)
        return [self[name] for name in names if name in self.fields]

    def fields_named(self, prefix: str) -> list[forms.BoundField]:
        return [self[name] for name in self.fields if name.startswith(prefix)]

    def pips_from(self, holder: Holder) -> int:
        return int(self.so_far(f"pips-{holder.id}") or 0)

    def cards_from(self, holder: Holder, fate: str) -> list[Card]:
        return [card for card in self.loot[holder] if self.so_far(f"card-{card.id}") == fate]

    def cards(self, fate: str) -> list[Card]:
        return [card for holder in self.sources for card in self.cards_from(holder, fate)]

    def shares(self) -> dict[Member, int]:
        shares = {member: self.so_far(f"share-{member.id}") for member in self.followers}
        return {member: pips for member, pips in shares.items() if pips}

    def sharers(self) -> set[int]:
        return set(self.so_far("to") or ())

    def split(self) -> homecoming.Split:
        sold, kept = (sum(c.face.value or 0 for c in self.cards(f)) for f in ("sell", "keep"))
        pips = (self.so_far("found") or 0) + sum(map(self.pips_from, self.sources)) + sold
        shares = sum(self.shares().values())
        return homecoming.split(
            pips=pips,
            kept_worth=kept,
            shares=shares,
            mice=len(self.sharers()),
            banked=bool(self.so_far("banked")),
        )
