"""What the player is told of an import, and what is written down so that it is not lost."""

from dataclasses import dataclass, field

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from campaigns.models import NAME_LENGTH
from campaigns.notes import NOTES_LENGTH
from rules.outcomes import Refusal

# Enough of a text to know it by.
_QUOTED = 50


@dataclass
class Remarks:
    """One creature's."""

    adjustments: list[str] = field(default_factory=list)
    _kept: list[str] = field(default_factory=list)

    def say(self, message: str, **parts: object) -> None:
        self.adjustments.append(message % parts)

    def put_in_notes(self, heading: str, text: str) -> None:
        if text:
            message = _(
                "The sheet has no place for “%(text)s”, so it is in the notes under “%(heading)s”."
            )
            self.say(
                message, heading=heading, text=Truncator(" ".join(text.split())).chars(_QUOTED)
            )
            self._kept.append(f"{heading}: {text}")

    def bounded(self, what: str, number: int, least: int, most: int) -> int:
        if (within := min(max(number, least), most)) != number:
            message = _("%(what)s was %(before)s, and is now %(after)s.")
            self.say(message, what=what, before=f"{number:,}", after=f"{within:,}")
            self._kept.append(_("%(what)s was %(before)s") % {"what": what, "before": number})
        return within

    def shortened(self, what: str, text: str, most: int = NAME_LENGTH) -> str:
        if len(text) <= most:
            return text
        self.say(_("%(what)s is cut short to fit. All of it is in the notes."), what=what)
        self._kept.append(_("%(what)s in full: %(text)s") % {"what": what, "text": text})
        return text[: most - 1] + "…"

    def finish(self, notes: str) -> str:
        """The creature's notes, with all that had no other place."""
        kept = "\n".join([_("From the imported file"), *self._kept]) if self._kept else ""
        return within_notes("\n\n".join(filter(None, (notes, kept))))


def within_notes(text: str) -> str:
    """Cutting it short would lose some of it."""
    if len(text) > NOTES_LENGTH:
        message = _("This file has more text than the notes hold: %(most)s characters.")
        raise Refusal(message % {"most": f"{NOTES_LENGTH:,}"})
    return text
