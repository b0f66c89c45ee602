from typing import TypeVar

from django.utils.translation import gettext as _
from pydantic import ValidationError

from rules.documents import Format, Stored
from rules.outcomes import Refusal

T = TypeVar("T")


def checked(stored_as: Format[T], value: T) -> Stored:
    """Nothing is stored that could not be read back, whichever procedure overlooked a limit."""
    stored = stored_as.write(value)
    try:
        stored_as.read(stored)
    except ValidationError as error:
        fault = error.errors()[0]
        place = " ".join(step.replace("_", " ") for step in fault["loc"] if isinstance(step, str))
        message = _("That would go past a limit (%(place)s): %(problem)s.")
        problem = fault["msg"].replace("Input should", "it should").lower()
        raise Refusal(message % {"place": place, "problem": problem}) from None
    return stored
