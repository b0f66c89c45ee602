from django.urls import URLPattern, URLResolver, include, path

from sheets.mausritter.gm.fights.views import course, creatures, fighters, foes, nerve

_foe = [
    path("", foes.Menu.as_view(), name="foe"),
    path("attack/", foes.Assault.as_view(), name="foe-attack"),
    path("power/", foes.UsePower.as_view(), name="foe-power"),
    path("reroll/", foes.RerollPowers.as_view(), name="foe-reroll"),
    path("damage/", foes.Harm.as_view(), name="foe-damage"),
    path("correct/", foes.Correct.as_view(), name="foe-correct"),
    path("standing/", foes.SetStanding.as_view(), name="foe-standing"),
    path("clear/", foes.ClearStates.as_view(), name="foe-clear"),
    path("acted/", foes.MarkActed.as_view(), name="foe-acted"),
    path("remove/", foes.Remove.as_view(), name="foe-remove"),
    path("morale/", nerve.RollMorale.as_view(), name="foe-morale"),
    path("edit/", creatures.EditFoe.as_view(), name="foe-edit"),
    path("keep/", creatures.KeepFoe.as_view(), name="foe-keep"),
]
_fighter = [
    path("attack/", fighters.Strike.as_view(), name="fighter-attack"),
    path("acted/", fighters.MarkActed.as_view(), name="fighter-acted"),
    path("boon/<int:card>/", fighters.ClaimBoon.as_view(), name="fighter-boon"),
    path("order/", fighters.Reorder.as_view(), name="fighter-order"),
    path("free/", fighters.Free.as_view(), name="fighter-free"),
]
_fight: list[URLPattern | URLResolver] = [
    path("", course.FightPage.as_view(), name="fight"),
    path("start/", course.Muster.as_view(), name="start-fight"),
    path("round/", course.NextRound.as_view(), name="next-round"),
    path("end/", course.EndFight.as_view(), name="end-fight"),
    path("reaction/", nerve.RollReaction.as_view(), name="reaction"),
    path("morale/", nerve.RollDueMorale.as_view(), name="due-morale"),
    path("morale/waive/", nerve.WaiveMorale.as_view(), name="waive-morale"),
    path("foes/<int:foe>/", include(_foe)),
    path("party/<int:carrier>/", include(_fighter)),
]
_bestiary = [
    path("new/", creatures.NewCreature.as_view(), name="new-creature"),
    path("<int:creature>/", creatures.EditCreature.as_view(), name="edit-creature"),
    path("<int:creature>/delete/", creatures.DeleteCreature.as_view(), name="delete-creature"),
]

urlpatterns = [path("fight/", include(_fight)), path("bestiary/", include(_bestiary))]
