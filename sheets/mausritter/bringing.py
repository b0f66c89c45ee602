"""What a mouse with no table takes to one, besides its sheet."""

from django.utils.translation import gettext as _

from campaigns.door import Action
from campaigns.models import Campaign
from rules.outcomes import Refusal
from sheets.mausritter.models import MOST_IN_THE_LIBRARY, LibraryCard


def bring_library(action: Action, solo: Campaign) -> None:
    both = LibraryCard.objects.filter(campaign__in=[solo, action.campaign])
    if both.count() > MOST_IN_THE_LIBRARY:
        raise Refusal(_("The table’s library has no room for this mouse’s own cards."))
    LibraryCard.objects.filter(campaign=solo).update(campaign=action.campaign)
