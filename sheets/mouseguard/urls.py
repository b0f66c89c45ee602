from django.urls import path

from sheets.documents.urls import routes
from sheets.mouseguard.portraits import portrait
from sheets.mouseguard.store import SHEETS
from sheets.mouseguard.views import marks
from sheets.mouseguard.views.recruitment import Recruit

urlpatterns = [
    *routes(SHEETS, Recruit),
    path("portraits/<slug:fur>/<slug:cloak>/<slug:weapon>.svg", portrait, name="portrait"),
    path("characters/<slug:slug>/points/", marks.Nudge.as_view(), name="nudge"),
]
