from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from campaigns.access import browser_of, seat_or_404
from campaigns.views.replies import REFUSED, action_key
from exchange.archives.exporting import export_campaign, file_name
from exchange.archives.importing import MOST_UPLOADED, CheckedFile, check_file, import_as_gm
from exchange.files import MEGABYTE
from rules.outcomes import Refusal


class UploadForm(forms.Form):
    file = forms.FileField(
        label=_("Campaign file"),
        allow_empty_file=True,
        error_messages={"required": _("Choose the file that you exported.")},
    )

    def clean_file(self) -> CheckedFile:
        try:
            # One byte more is enough to know that it is too large.
            return check_file(self.cleaned_data["file"].read(MOST_UPLOADED + 1))
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None


@require_safe
@never_cache
def download(request: HttpRequest, slug: str) -> HttpResponse:
    seat = seat_or_404(request, campaign__slug=slug, campaign__solo=False)
    disposition = content_disposition_header(True, file_name(seat))
    return HttpResponse(
        export_campaign(seat), "application/json", headers={"Content-Disposition": disposition}
    )


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def upload(request: HttpRequest) -> HttpResponse:
    browser = browser_of(request)
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if form.is_valid():
        campaign = import_as_gm(form.cleaned_data["file"], browser=browser, key=action_key(request))
        return redirect("table", campaign.slug)
    context = {"form": form, "megabytes": MOST_UPLOADED // MEGABYTE}
    status = REFUSED if form.errors else 200
    return render(request, "exchange/archives/import.html", context, status=status)
