from contextlib import ExitStack
from tempfile import TemporaryFile

from django import forms
from django.http import FileResponse, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from campaigns import registry
from campaigns.access import browser_of, seat_or_404
from campaigns.limits import rates
from campaigns.limits.heavy_work import heavy_work
from campaigns.limits.host_password import HostPasswordForm
from campaigns.views.attempts import Attempt
from campaigns.views.replies import REFUSED, action_key, error_reply
from sheets.files.archives.exporting import file_name, write_campaign
from sheets.files.archives.importing import (
    MOST_UPLOADED,
    PerhapsACharacter,
    check_file,
    import_as_gm,
)
from sheets.files.json_text import MEGABYTE, check_size, letting_go


class UploadForm(forms.Form):
    file = forms.FileField(
        label=_("Campaign file"),
        allow_empty_file=True,
        error_messages={"required": _("Choose the file that you exported.")},
    )


@require_safe
@never_cache
def download(request: HttpRequest, slug: str) -> HttpResponseBase:
    seat = seat_or_404(request, campaign__slug=slug, campaign__solo=False)
    with rates.EXPORTS.spent_if_done(), heavy_work(), ExitStack() as until_sent:
        write_campaign(seat, file := until_sent.enter_context(TemporaryFile()))
        if file.tell() > MOST_UPLOADED and "anyway" not in request.GET:
            return _too_large_for_a_page(request)
        file.seek(0)
        until_sent.pop_all()
    response = FileResponse(file, as_attachment=True, filename=file_name(seat))
    # Each block is a trip between threads.
    response.block_size = MEGABYTE
    return response


def _too_large_for_a_page(request: HttpRequest) -> HttpResponse:
    warning = _(
        "This campaign’s file is over %(most)s MB, which is too large to import in a browser. "
        "A host can import it with the command “wainscot import”."
    ) % {"most": MOST_UPLOADED // MEGABYTE}
    offer = format_html('{} <a href="?anyway">{}</a>', warning, _("Export it anyway."))
    return error_reply(request, REFUSED, gettext("A heavy load"), offer)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def upload(request: HttpRequest) -> HttpResponse:
    browser, host = browser_of(request), HostPasswordForm(request)
    if host.is_asked:
        return _ask_for_password(request, host)
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    with Attempt(form, "file") as attempt:
        if form.is_valid():
            rates.UPLOADS.spend()
            check_size(form.cleaned_data["file"].size, MOST_UPLOADED)
            with heavy_work(), letting_go():
                file = check_file(form.cleaned_data["file"])
                campaign = import_as_gm(file, browser=browser, key=action_key(request))
            # A character with no table has no Campaign tab.
            return redirect(campaign) if campaign.solo else redirect("table", campaign.slug)
    return attempt.page(
        request,
        "sheets/pages/import_campaign.html",
        megabytes=MOST_UPLOADED // MEGABYTE,
        game=registry.default_game(),
        perhaps_a_character=isinstance(attempt.refusal, PerhapsACharacter),
    )


def _ask_for_password(request: HttpRequest, host: HostPasswordForm) -> HttpResponse:
    """Before the file is chosen, since a page cannot put a chosen file back."""
    with Attempt(host, "password") as attempt:
        if host.admits():
            return redirect(request.path)
    return attempt.page(request, "sheets/pages/import_password.html")
