from typing import Any

from django import forms
from django.http import HttpResponse
from django.utils.translation import gettext as _

from campaigns import recently_deleted, registry
from campaigns.door import Action, Receipt
from campaigns.views.action import ActionView
from rules.outcomes import Refusal


class Listing(ActionView):
    template = "campaigns/recently_deleted.html#recently_deleted_dialog"
    http_method_names = ["get"]

    def context(self, form: forms.Form) -> dict[str, Any]:
        sorts = registry.deletables(self.state.campaign.game)
        waiting = recently_deleted.waiting_for(self.seat).defer("contents")
        return {"waiting": [(each, sorts[each.sort]) for each in waiting]}


class BringBack(Listing):
    http_method_names = ["post"]

    def perform(self, action: Action, form: forms.Form) -> None:
        waiting = recently_deleted.waiting_for(action.seat)
        deletion = waiting.filter(pk=self.kwargs["deletion"]).first()
        if deletion is None:
            raise Refusal(_("That is no longer in Recently deleted."))
        recently_deleted.bring_back(action, deletion)

    def done(self, receipt: Receipt) -> HttpResponse:
        reply = super().done(receipt)
        reply.write(self.show(self.form(None)).content)
        return reply
