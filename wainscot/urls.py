from django.urls import include, path

from wainscot.games import GAMES, SHARED
from wainscot.views import errors, failures
from wainscot.views.health import healthz

urlpatterns = [
    *(path(f"{game.key}/", include((game.urls, game.key))) for game in GAMES),
    *(route for feature in SHARED for route in feature.urls),
    path("healthz", healthz, name="healthz"),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = failures.server_error
