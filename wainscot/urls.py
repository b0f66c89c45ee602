from django.urls import include, path

from wainscot.games import GAMES
from wainscot.views import errors, failures
from wainscot.views.health import healthz

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("", include("campaigns.urls")),
    path("c/<slug:slug>/", include("campaigns.journal.urls")),
    path("", include("sheets.urls")),
    path("", include("exchange.archives.urls")),
    path("", include("exchange.printing.urls")),
    *(path(f"{game.key}/", include((game.urls, game.key))) for game in GAMES),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = failures.server_error
