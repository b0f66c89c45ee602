from django.urls import URLPattern, URLResolver, include, path

from sheets.documents.urls import routes
from sheets.savage.documents import MICE
from sheets.savage.views import advancement, bennies, corrections, harm, rolls, weapons
from sheets.savage.views.creation import MakeMouse
from sheets.savage.views.portraits import portrait

_ON_A_SHEET = [
    path("roll/<slug:trait>/", rolls.RollTrait.as_view(), name="trait"),
    path("weapons/<int:place>/attack/<slug:trait>/", rolls.Attack.as_view(), name="attack"),
    path("roll-damage/", rolls.RollDamage.as_view(), name="roll-damage"),
    path("run/", rolls.Run.as_view(), name="run"),
    path("damage/", harm.TakeDamage.as_view(), name="damage"),
    path("rally/", harm.Rally.as_view(), name="rally"),
    path("heal/", harm.Heal.as_view(), name="heal"),
    path("mark/", harm.Mark.as_view(), name="mark"),
    path("bennies/", bennies.Nudge.as_view(), name="bennies"),
    path("bennies/reroll/", bennies.Reroll.as_view(), name="reroll"),
    path("bennies/soak/", bennies.Soak.as_view(), name="soak"),
    path("bennies/shake-off/", bennies.ShakeOff.as_view(), name="shake-off"),
    path("bennies/give/", bennies.Give.as_view(), name="give-benny"),
    path("xp/", advancement.ChangeExperience.as_view(), name="experience"),
    path("advance/", advancement.Advance.as_view(), name="advance"),
    path("details/", corrections.EditDetails.as_view(), name="details"),
    path("traits/", corrections.EditTraits.as_view(), name="traits"),
    path("features/", corrections.EditFeatures.as_view(), name="features"),
    path("gear/", corrections.EditGear.as_view(), name="gear"),
    path("adjustments/", corrections.Adjust.as_view(), name="adjustments"),
    path("weapons/", weapons.AddWeapon.as_view(), name="add-weapon"),
    path("weapons/<int:place>/", weapons.EditWeapon.as_view(), name="weapon"),
    path("weapons/<int:place>/drop/", weapons.DropWeapon.as_view(), name="drop-weapon"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    *routes(MICE, MakeMouse),
    path("characters/<slug:slug>/", include(_ON_A_SHEET)),
    path("portraits/<slug:fur>/<slug:cloak>.svg", portrait, name="portrait"),
]
