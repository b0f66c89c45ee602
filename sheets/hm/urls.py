from django.urls import URLPattern, URLResolver, include, path

from sheets.documents.urls import routes
from sheets.hm.store import SHEETS
from sheets.hm.views import creation, harm, revising, rolls

_SHEET = [
    path("attempt/", rolls.RollSkill.as_view(), name="attempt"),
    path("cast/", rolls.Cast.as_view(), name="cast"),
    path("better/", rolls.BetterRoll.as_view(), name="better"),
    path("harm/", harm.TakeHarm.as_view(), name="harm"),
    path("recover/", harm.Recover.as_view(), name="recover"),
    path("get-over/", harm.GetOverDefeat.as_view(), name="get-over"),
    path("details/", revising.EditDetails.as_view(), name="details"),
    path("stats/<slug:stat>/", revising.EditStat.as_view(), name="stat"),
    path("drives/", revising.EditDrives.as_view(), name="drives"),
    path("winters/", revising.EditWinters.as_view(), name="winters"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    *routes(SHEETS, creation.MakeMouse),
    path("characters/<slug:slug>/", include(_SHEET)),
]
