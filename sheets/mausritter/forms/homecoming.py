from collections.abc import Collection
from typing import Any

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from campaigns.fields import CountField
from rules.mausritter import homecoming
from rules.mausritter.cards import Card, Kind
from rules.mausritter.homecoming import Haul
from rules.mausritter.inventory import MOST_PIPS
from sheets.mausritter.forms.common import PreviewedForm, RecipientsForm
from sheets.mausritter.holders import Bank, Holder, Member

_FATES = [("sell", _("Sell")), ("keep", _("Keep")), ("", _("Leave out"))]
_OWN_FIELDS = ("pips-", "card-", "share-")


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
        """New treasure is sold unless told otherwise, if it is with the sources `at_hand`."""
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
        asked = (
            name for name, value in self.data.items() if value and name.startswith(_OWN_FIELDS)
        )
        if any(name not in self.fields for name in asked):
            raise forms.ValidationError(_("Some of that has changed hands. Look it over again."))

    def pips_fields(self, kind: str) -> list[forms.BoundField]:
        """Those of the "stash", or those "carried" or "banked"."""
        names = (f"pips-{holder.id}" for holder in self.sources if _kind(holder) == kind)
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


def _kind(holder: Holder) -> str:
    return "banked" if isinstance(holder, Bank) else "carried" if holder.keeper else "stash"


def _name(holder: Holder) -> str:
    return holder.keeper.name if holder.keeper else str(capfirst(holder.name))


def _card_label(holder: Holder, card: Card) -> str:
    notes = [
        _("in the bank of %(name)s") % {"name": _name(holder)} if isinstance(holder, Bank) else "",
        _("has given its XP") if card.counted else "",
    ]
    return " · ".join([f"{card.name}, {card.face.value:,}p", *(str(n) for n in notes if n)])
