from django.urls import URLPattern, URLResolver, include, path

from sheets.hm.gm.views import exchanges, foes, party, winters

_TABLE = [
    path("faces/", party.SetFaces.as_view(), name="faces"),
    path("refresh/", party.RefreshDrive.as_view(), name="refresh"),
    path("winter/", winters.PassWinter.as_view(), name="pass-winter"),
    path("contest/struggle/", foes.SetStruggle.as_view(), name="struggle"),
    path("contest/end/", foes.EndContest.as_view(), name="end-contest"),
    path("foes/", foes.AddFoe.as_view(), name="add-foe"),
    path("foes/<int:key>/", foes.EditFoe.as_view(), name="edit-foe"),
    path("foes/<int:key>/harm/", foes.HarmFoe.as_view(), name="harm-foe"),
    path("foes/<int:key>/restore/", foes.RestoreFoe.as_view(), name="restore-foe"),
    path("foes/<int:key>/remove/", foes.RemoveFoe.as_view(), name="remove-foe"),
]
_EXCHANGE = [
    path("face/", exchanges.Face.as_view(), name="face"),
    path("press/", exchanges.Press.as_view(), name="press"),
    path("manoeuvre/", exchanges.Manoeuvre.as_view(), name="manoeuvre"),
    path("settle/", exchanges.Settle.as_view(), name="settle"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("c/<slug:slug>/", include(_TABLE)),
    path("characters/<slug:slug>/", include(_EXCHANGE)),
    path("characters/<slug:slug>/winter/", winters.SpendWinter.as_view(), name="winter"),
]
