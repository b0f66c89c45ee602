from django.urls import path

from sheets.mausritter.gm.factions.views import factions, goals, progress

_FACTION = "factions/<int:faction>/"
_GOAL = f"{_FACTION}goals/<int:goal>/"

urlpatterns = [
    path("factions/", factions.Page.as_view(), name="factions"),
    path("factions/add/", factions.AddExamples.as_view(), name="add-factions"),
    path("factions/write/", factions.Write.as_view(), name="write-faction"),
    path("factions/turn/", progress.Turn.as_view(), name="faction-turn"),
    path(f"{_FACTION}edit/", factions.Edit.as_view(), name="edit-faction"),
    path(f"{_FACTION}delete/", factions.Delete.as_view(), name="delete-faction"),
    path(f"{_FACTION}goals/add/", goals.Add.as_view(), name="add-goal"),
    path(f"{_GOAL}edit/", goals.Edit.as_view(), name="edit-goal"),
    path(f"{_GOAL}choose/", goals.Choose.as_view(), name="choose-goal"),
    path(f"{_GOAL}delete/", goals.Delete.as_view(), name="delete-goal"),
    path(f"{_GOAL}roll/", progress.RollOne.as_view(), name="roll-goal"),
    path(f"{_GOAL}interfere/", progress.Interfere.as_view(), name="interfere"),
    path(f"{_GOAL}reward/", progress.Reward.as_view(), name="reward-goal"),
]
