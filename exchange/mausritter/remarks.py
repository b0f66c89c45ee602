"""What the player is told of an import, and what is written down so that it is not lost."""

from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from campaigns.models import NAME_LENGTH
from campaigns.notes import NOTES_LENGTH
from rules.outcomes import Refusal


@dataclass
class Remarks:
    """One creature's."""

    adjustments: list[str] = field(default_factory=list)
    _kept: list[str] = field(default_factory=list)
    _headings: list[str] = field(default_factory=list)

    def say(self, message: str, **parts: object) -> None:
        self.adjustments.append(message % parts)

    def put_in_notes(self, heading: str, text: str) -> None:
        if text:
            self._headings.append(heading)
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
        self.put_in_notes(_("%(what)s in full") % {"what": what}, text)
        return text[: most - 1] + "…"

    def finish(self, notes: str) -> str:
        """The creature's notes, with all that had no other place."""
        if self._headings:
            listed = "; ".join(dict.fromkeys(self._headings))
            self.say(_("Kept in the notes: %(headings)s."), headings=listed)
        kept = "\n".join([_("From the imported file"), *self._kept]) if self._kept else ""
        return within_notes("\n\n".join(filter(None, (notes, kept))))


def within_notes(text: str) -> str:
    """Cutting it short would lose some of it."""
    if len(text) > NOTES_LENGTH:
        message = _("This file has more text than the notes hold: %(most)s characters.")
        raise Refusal(message % {"most": f"{NOTES_LENGTH:,}"})
    return text
