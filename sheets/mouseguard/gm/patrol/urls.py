from django.urls import include, path

from sheets.mouseguard.gm.patrol.views import calendar, weather, winter

_table = [
    path("seasons/", calendar.SeasonsPage.as_view(), name="seasons"),
    path("seasons/turn/", calendar.BeginTurn.as_view(), name="begin-turn"),
    path("seasons/rewards/", calendar.EndSession.as_view(), name="rewards"),
    path("seasons/next/", calendar.TurnSeason.as_view(), name="next-season"),
    path("seasons/date/", calendar.SetDate.as_view(), name="set-date"),
    path("seasons/weather/", weather.Decree.as_view(), name="set-weather"),
    path("seasons/winter/", winter.Begin.as_view(), name="begin-winter"),
]
_mouse = [
    path("weather/watch/", weather.Watch.as_view(), name="watch-weather"),
    path("weather/choose/", weather.Foretell.as_view(), name="foretell-weather"),
    path("winter/wise/", winter.GainWise.as_view(), name="winter-wise"),
    path("winter/new-trait/", winter.GainTrait.as_view(), name="winter-new-trait"),
    path("winter/better-trait/", winter.ImproveTrait.as_view(), name="winter-better-trait"),
    path("winter/promotion/", winter.Promote.as_view(), name="winter-promotion"),
]

urlpatterns = [
    path("c/<slug:slug>/", include(_table)),
    path("characters/<slug:slug>/", include(_mouse)),
]
