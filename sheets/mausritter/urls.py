from django.urls import URLPattern, URLResolver, include, path, re_path

from sheets.mausritter.views import cards, creation, details, gaining, levels, pips, rests, scores

_card = [
    path("move/", cards.Move.as_view(), name="move"),
    path("turn/", cards.Turn.as_view(), name="turn"),
    path("give/", cards.ChooseTaker.as_view(), name="give"),
    path("mark/", cards.Mark.as_view(), name="mark"),
    path("eat/", cards.Eat.as_view(), name="eat-card"),
    path("edit/", cards.Edit.as_view(), name="edit-card"),
    path("clear/", cards.Clear.as_view(), name="clear"),
    path("discard/", cards.Discard.as_view(), name="discard"),
]
_carrier: list[URLPattern | URLResolver] = [
    path("pips/", pips.SetPips.as_view(), name="pips"),
    path("pips/pass/", pips.PassPips.as_view(), name="pass-pips"),
    path("cards/<int:card>/", include(_card)),
]
_campaign: list[URLPattern | URLResolver] = [
    path("roll/", creation.RollMouse.as_view(), name="roll"),
    path("paper/", creation.CopyFromPaper.as_view(), name="paper"),
    path("catalogue/", gaining.FromCatalogue.as_view(), name="catalogue"),
    path("new-item/", gaining.CustomItem.as_view(), name="new-item"),
    path("new-condition/", gaining.CustomCondition.as_view(), name="new-condition"),
    path("rest/", rests.RestParty.as_view(), name="rest-party"),
    path("xp/", levels.Award.as_view(), name="award"),
    path("carriers/<int:carrier>/", include(_carrier)),
]
_mouse = [
    re_path(r"^(?P<stat>str|dex|wil)/save/$", scores.Save.as_view(), name="save"),
    re_path(r"^(?P<stat>str|dex|wil|hp)/$", scores.SetScore.as_view(), name="score"),
    re_path(r"^(?P<stat>str|dex|wil|hp)/nudge/$", scores.Nudge.as_view(), name="nudge"),
    path("damage/", scores.Damage.as_view(), name="damage"),
    path("tend/", scores.Tend.as_view(), name="tend"),
    path("rest/", rests.RestMouse.as_view(), name="rest"),
    path("eat/", rests.Eat.as_view(), name="eat"),
    path("xp/", levels.SetExperience.as_view(), name="experience"),
    path("level-up/", levels.LevelUp.as_view(), name="level-up"),
    path("details/", details.EditDetails.as_view(), name="details"),
    path("more/", details.More.as_view(), name="more"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("roll/", creation.RollMouse.as_view(), name="roll"),
    path("paper/", creation.CopyFromPaper.as_view(), name="paper"),
    path(
        "portraits/<slug:colour>/<slug:pattern>/<slug:detail>.svg",
        details.portrait,
        name="portrait",
    ),
    path("c/<slug:slug>/", include(_campaign)),
    path("mice/<slug:slug>/", include(_mouse)),
]
