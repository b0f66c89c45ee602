from django.urls import URLPattern, URLResolver, include, path

from sheets.savage.gm.views import animals, fear, rewards, rounds

_AN_ANIMAL = [
    path("", animals.EditAnimal.as_view(), name="animal"),
    path("remove/", animals.RemoveAnimal.as_view(), name="remove-animal"),
    path("hurt/", animals.HurtAnimal.as_view(), name="hurt-animal"),
    path("rally/", animals.RallyAnimal.as_view(), name="rally-animal"),
    path("shake-off/", animals.ShakeOffAnimal.as_view(), name="shake-off-animal"),
    path("soak/", animals.SoakAnimal.as_view(), name="soak-animal"),
    path("maul/", animals.Maul.as_view(), name="maul"),
    path("frighten/", fear.FrightenParty.as_view(), name="frighten"),
]

_AT_A_TABLE: list[URLPattern | URLResolver] = [
    path("award/", rewards.Award.as_view(), name="award"),
    path("bennies/", rewards.NudgePot.as_view(), name="pot"),
    path("bennies/refresh/", rewards.RefreshBennies.as_view(), name="refresh"),
    path("fight/", rounds.page, name="fight"),
    path("fight/deal/", rounds.Deal.as_view(), name="deal"),
    path("fight/card/", rounds.GiveCard.as_view(), name="give-card"),
    path("fight/turns/<int:card>/end/", rounds.EndTurn.as_view(), name="end-turn"),
    path("fight/end/", rounds.EndFight.as_view(), name="end-fight"),
    path("fight/animals/", animals.AddAnimals.as_view(), name="add-animals"),
    path("fight/animals/<int:number>/", include(_AN_ANIMAL)),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("c/<slug:slug>/", include(_AT_A_TABLE)),
    path("characters/<slug:slug>/face/<int:number>/", fear.FaceAnimal.as_view(), name="face"),
]
