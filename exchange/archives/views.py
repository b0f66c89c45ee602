from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.html import format_html
from django.utils.http import content_disposition_header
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
from exchange.archives.exporting import export_campaign, file_name
from exchange.archives.importing import MOST_UPLOADED, PerhapsACharacter, check_file, import_as_gm
from exchange.archives.outgrowing import warning_for
from exchange.files import MEGABYTE


class UploadForm(forms.Form):
    file = forms.FileField(
        label=_("Campaign file"),
        allow_empty_file=True,
        error_messages={"required": _("Choose the file that you exported.")},
    )


@require_safe
@never_cache
def download(request: HttpRequest, slug: str) -> HttpResponse:
    seat = seat_or_404(request, campaign__slug=slug, campaign__solo=False)
    disposition = content_disposition_header(True, file_name(seat))
    with rates.EXPORTS.spent_if_done(), heavy_work():
        file = export_campaign(seat)
    if "anyway" not in request.GET and (warning := warning_for(seat, file)):
        offer = format_html('{} <a href="?anyway">{}</a>', warning, _("Export it anyway."))
        return error_reply(request, REFUSED, gettext("A heavy load"), offer)
    return HttpResponse(file, "application/json", headers={"Content-Disposition": disposition})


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
            with heavy_work():
                # One byte more is enough to know that it is too large.
                file = check_file(form.cleaned_data["file"].read(MOST_UPLOADED + 1))
                campaign = import_as_gm(file, browser=browser, key=action_key(request))
            return redirect("table", campaign.slug)
    return attempt.page(
        request,
        "exchange/archives/import.html",
        megabytes=MOST_UPLOADED // MEGABYTE,
        game=registry.default_game(),
        perhaps_a_character=isinstance(attempt.refusal, PerhapsACharacter),
    )


def _ask_for_password(request: HttpRequest, host: HostPasswordForm) -> HttpResponse:
    """Before the file is chosen, since a page cannot put a chosen file back."""
    with Attempt(host, "password") as attempt:
        if host.admits():
            return redirect(request.path)
    return attempt.page(request, "exchange/archives/password.html")
