from django.urls import URLPattern, URLResolver, include, path

from sheets.mazerats.gm.views import expedition, hat, rests

_table = [
    path("turn/", expedition.Turn.as_view(), name="turn"),
    path("hazard/", expedition.RollHazard.as_view(), name="hazard"),
    path("travel/", expedition.Travel.as_view(), name="travel"),
    path("expedition/", expedition.Amend.as_view(), name="expedition"),
    path("rest/", rests.PartyRest.as_view(), name="rest-party"),
    path("hat/draw/", hat.Draw.as_view(), name="draw"),
    path("hat/", hat.Refill.as_view(), name="hat"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("c/<slug:slug>/", include(_table)),
    path("characters/<slug:slug>/rest/", rests.OwnRest.as_view(), name="rest"),
    path("characters/<slug:slug>/consume/", rests.Consume.as_view(), name="consume"),
]
