from django.urls import URLPattern, URLResolver, include, path

from sheets.documents.urls import routes
from sheets.mazerats.stored import SHEETS
from sheets.mazerats.views import creation, entries, gear, growth, harm, numbers, rolls

_sheet = [
    path("tap/", rolls.Tap.as_view(), name="tap"),
    path("check/<slug:stat>/", rolls.Check.as_view(), name="check"),
    path("items/<int:number>/strike/", rolls.Strike.as_view(), name="strike"),
    path("items/<int:number>/attack/", rolls.Attack.as_view(), name="attack"),
    path("damage/", harm.Damage.as_view(), name="damage"),
    path("body/<slug:part>/", harm.MarkPart.as_view(), name="part"),
    path("afflictions/", harm.Afflict.as_view(), name="afflict"),
    path("nudge/", numbers.Nudge.as_view(), name="nudge"),
    path("silver/", numbers.Silver.as_view(), name="silver"),
    path("numbers/", numbers.Correct.as_view(), name="numbers"),
    path("items/", gear.Buy.as_view(), name="buy"),
    path("light/", gear.SetLight.as_view(), name="light"),
    path("level/", growth.LevelUp.as_view(), name="level-up"),
    path("lesson/", growth.TakeLesson.as_view(), name="lesson"),
    path("proficiencies/", growth.AddProficiency.as_view(), name="add-proficiency"),
    path("slots/", growth.AddSlot.as_view(), name="add-slot"),
    path("slots/<int:number>/cast/", growth.Cast.as_view(), name="cast"),
    path("details/", entries.EditDetails.as_view(), name="details"),
    path("items/<int:number>/", entries.ReviseItem.as_view(), name="item"),
    path("proficiencies/<int:number>/", entries.ReviseProficiency.as_view(), name="proficiency"),
    path("slots/<int:number>/", entries.ReviseSlot.as_view(), name="slot"),
    path("afflictions/<int:number>/", entries.ReviseAffliction.as_view(), name="affliction"),
    path("<slug:listing>/<int:number>/remove/", entries.StrikeOff.as_view(), name="strike-off"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    *routes(SHEETS, creation.Create),
    path("characters/<slug:slug>/", include(_sheet)),
]
