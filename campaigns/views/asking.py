"""A page that got no answer sends its request again, only to ask whether it went through."""

from django.http import HttpRequest
from django.utils.translation import gettext as _

from campaigns.door import Action, Apply
from rules.outcomes import Refusal


def unless_asking(request: HttpRequest, apply: Apply) -> Apply:
    """The door answers for a key that it knows. Otherwise a question must not become a late action.

    A change that is not logged, such as a switch, leaves no key. It is the same done once or twice,
    so the first question makes it.
    """
    asking = request.headers.get("Wainscot-Asking")
    if not asking:
        return apply

    def answer(action: Action) -> str | None:
        if asking == "first":
            leads_to = apply(action)
            if not action.events:
                return leads_to
        raise Refusal(_("That did not go through."))

    return answer
