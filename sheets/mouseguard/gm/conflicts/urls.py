from django.urls import URLPattern, URLResolver, include, path

from sheets.mouseguard.gm.conflicts.views import course, dice, scripts, teams

_side = [
    path("", teams.Menu.as_view(), name="team"),
    path("goal/", teams.StateGoal.as_view(), name="team-goal"),
    path("join/", teams.Reinforce.as_view(), name="reinforce"),
    path("correct/", teams.Correct.as_view(), name="correct-disposition"),
    path("surrender/", teams.Surrender.as_view(), name="surrender"),
    path("arms/<int:place>/", teams.Arm.as_view(), name="arm"),
    path("script/", scripts.Write.as_view(), name="script"),
    path("roll/", dice.RollPlainly.as_view(), name="roll-plainly"),
    path("manoeuvre/", course.Spend.as_view(), name="spend-manoeuvre"),
]
_conflict: list[URLPattern | URLResolver] = [
    path("", course.ConflictPage.as_view(), name="conflict"),
    path("start/", course.Begin.as_view(), name="start-conflict"),
    path("disposition/", dice.RollTheirDisposition.as_view(), name="their-disposition"),
    path("reveal/", scripts.Reveal.as_view(), name="reveal"),
    path("resolve/", course.Resolve.as_view(), name="resolve"),
    path("close/", course.Close.as_view(), name="close-conflict"),
    path("teams/<slug:side>/", include(_side)),
]
_mouse = [
    path("disposition/", dice.RollDisposition.as_view(), name="disposition"),
    path("roll/", dice.RollAction.as_view(), name="roll-action"),
    path("roll/quick/", dice.QuickAction.as_view(), name="quick-action"),
]

urlpatterns = [
    path("c/<slug:slug>/conflict/", include(_conflict)),
    path("characters/<slug:slug>/conflict/", include(_mouse)),
]
