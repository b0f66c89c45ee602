"""What an import had to change: a list for the player, and notes so that nothing is lost."""

from dataclasses import dataclass, field

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from campaigns.models import NAME_LENGTH
from campaigns.notes import NOTES_LENGTH
from rules.outcomes import Refusal

# How many characters of a text a message quotes.
_QUOTED = 50


@dataclass
class Remarks:
    """For one creature. The player sees `adjustments`, and `finish` adds the rest to its notes."""

    adjustments: list[str] = field(default_factory=list)
    _for_notes: list[str] = field(default_factory=list)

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
            self._for_notes.append(f"{heading}: {text}")

    def bounded(self, what: str, number: int, least: int, most: int) -> int:
        """The number within its limits. A change is reported, and the original noted."""
        if (within := min(max(number, least), most)) != number:
            message = _("%(what)s was %(before)s, and is now %(after)s.")
            self.say(message, what=what, before=f"{number:,}", after=f"{within:,}")
            self._for_notes.append(_("%(what)s was %(before)s") % {"what": what, "before": number})
        return within

    def shortened(self, what: str, text: str, most: int = NAME_LENGTH) -> str:
        if len(text) <= most:
            return text
        self.say(_("%(what)s is cut short to fit. All of it is in the notes."), what=what)
        self._for_notes.append(_("%(what)s in full: %(text)s") % {"what": what, "text": text})
        return text[: most - 1] + "…"

    def finish(self, notes: str) -> str:
        """The creature's notes, with all that had no other place."""
        added = (
            "\n".join([_("From the imported file"), *self._for_notes]) if self._for_notes else ""
        )
        return within_notes("\n\n".join(filter(None, (notes, added))))


def within_notes(text: str) -> str:
    """Refuses text that is too long for the notes, since cutting it short would lose some."""
    if len(text) > NOTES_LENGTH:
        message = _("This file has more text than the notes hold: %(most)s characters.")
        raise Refusal(message % {"most": f"{NOTES_LENGTH:,}"})
    return text
