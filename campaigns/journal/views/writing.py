"""What can be done to a page."""

from typing import Any, ClassVar

from django import forms
from django.core.exceptions import PermissionDenied
from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.access import require_gm
from campaigns.door import Action
from campaigns.journal import pages
from campaigns.journal.forms import NewPageForm, RenamePageForm, TextForm
from campaigns.journal.models import PAGE_LENGTH, Page
from campaigns.journal.views.base import JournalAction, pages_of
from campaigns.views.replies import action_key
from rules.outcomes import Refusal


class Add(JournalAction):
    template = "campaigns/journal/dialogs/add.html"
    form_class = NewPageForm

    def perform(self, action: Action, form: forms.Form) -> str:
        if secret := form.cleaned_data["secret"]:
            require_gm(self.seat)
        return pages.add(action, form.cleaned_data["title"], secret=secret).get_absolute_url()


class PageAction(JournalAction):
    """An action on the page that the address names, by anyone who can see it."""

    author_only: ClassVar[bool] = False
    even_if_deleted: ClassVar[bool] = False

    page: Page

    def check(self) -> None:
        super().check()
        known = pages_of(self.seat).filter(slug=self.kwargs["page"])
        page = (known if self.even_if_deleted else known.kept()).first()
        if page is None:
            raise Refusal(_("That page is no longer in the journal."))
        if self.author_only and not page.may_be_deleted_by(self.seat):
            raise PermissionDenied(_("Only the GM, or whoever began the page, can do that."))
        self.page = page


class Write(PageAction):
    form_class = TextForm

    def perform(self, action: Action, form: forms.Form) -> None:
        self.page.write_note("text", form, action_key(self.request), PAGE_LENGTH)


class Rename(PageAction):
    template = "campaigns/journal/dialogs/rename.html"
    form_class = RenamePageForm
    quiet = True

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"title": self.page.title}}

    def perform(self, action: Action, form: forms.Form) -> None:
        if form.has_changed():
            pages.rename(action, self.page, form.cleaned_data["title"])


class Share(PageAction):
    gm_only = True

    def perform(self, action: Action, form: forms.Form) -> None:
        pages.share(action, self.page)


class Hide(PageAction):
    gm_only = True

    def perform(self, action: Action, form: forms.Form) -> None:
        pages.hide(action, self.page)


class Delete(PageAction):
    template = "campaigns/journal/dialogs/delete.html"
    author_only = True

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"page": self.page}

    def perform(self, action: Action, form: forms.Form) -> str:
        pages.delete(action, self.page)
        return reverse("journal", args=[action.campaign.slug])


class Restore(PageAction):
    author_only = even_if_deleted = True

    def perform(self, action: Action, form: forms.Form) -> str:
        pages.restore(action, self.page)
        return self.page.get_absolute_url()
