from django.urls import URLPattern, URLResolver, include, path

from sheets.documents.urls import routes
from sheets.mouseguard.portraits import portrait
from sheets.mouseguard.store import SHEETS
from sheets.mouseguard.views import marks, story, traits, trials, wises
from sheets.mouseguard.views.recruitment import Recruit

_ON_A_SHEET = [
    path("tests/<slug:key>/", trials.Trial.as_view(), name="test"),
    path("tests/<slug:key>/quick/", trials.QuickTrial.as_view(), name="quick-test"),
    path("skills/", trials.Skills.as_view(), name="skills"),
    path("recover/<slug:condition>/", trials.Recover.as_view(), name="recover"),
    path("second-chance/", trials.SecondChance.as_view(), name="second-chance"),
    path("points/", marks.Nudge.as_view(), name="nudge"),
    path("conditions/", marks.SetCondition.as_view(), name="condition"),
    path("ratings/<slug:key>/", marks.EditRating.as_view(), name="rating"),
    path("details/", story.EditDetails.as_view(), name="details"),
    path("convictions/", story.EditConvictions.as_view(), name="convictions"),
    path("gear/", story.EditGear.as_view(), name="gear"),
    path("ties/", story.EditTies.as_view(), name="ties"),
    path("traits/", traits.Add.as_view(), name="add-trait"),
    path("traits/<slug:tag>/", traits.Edit.as_view(), name="trait"),
    path("traits/<slug:tag>/drop/", traits.Drop.as_view(), name="drop-trait"),
    path("traits/<slug:tag>/charge/", traits.Charge.as_view(), name="charge-trait"),
    path("traits/<slug:tag>/recharge/", traits.Recharge.as_view(), name="recharge-trait"),
    path("wises/", wises.Add.as_view(), name="add-wise"),
    path("wises/<slug:tag>/", wises.Edit.as_view(), name="wise"),
    path("wises/<slug:tag>/drop/", wises.Drop.as_view(), name="drop-wise"),
    path("wises/<slug:tag>/reward/", wises.Reward.as_view(), name="reward-wise"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    *routes(SHEETS, Recruit),
    path("characters/<slug:slug>/", include(_ON_A_SHEET)),
    path("c/<slug:slug>/sixes/", trials.SetSixes.as_view(), name="sixes"),
    path("portraits/<slug:fur>/<slug:cloak>/<slug:weapon>.svg", portrait, name="portrait"),
]
