from django.urls import path

from sheets.mausritter.gm.hoards.views import finds, hoards, taking

_HOARD = "hoards/<int:hoard>/"
_FIND = f"{_HOARD}finds/<int:find>/"

urlpatterns = [
    path("hoards/roll/", hoards.Roll.as_view(), name="roll-hoard"),
    path(f"{_HOARD}rename/", hoards.Rename.as_view(), name="rename-hoard"),
    path(f"{_HOARD}delete/", hoards.Delete.as_view(), name="delete-hoard"),
    path(f"{_HOARD}reveal/", hoards.Reveal.as_view(), name="reveal-hoard"),
    path(f"{_HOARD}hide/", hoards.Hide.as_view(), name="hide-hoard"),
    path(f"{_HOARD}stash/", taking.StashAll.as_view(), name="stash-hoard"),
    path(f"{_HOARD}add/", finds.Add.as_view(), name="add-find"),
    path(f"{_HOARD}write/", finds.AddCustom.as_view(), name="write-find"),
    path(f"{_HOARD}roll/<slug:source>/", finds.AddRolled.as_view(), name="roll-find"),
    path(f"{_FIND}edit/", finds.Edit.as_view(), name="edit-find"),
    path(f"{_FIND}reroll/", finds.Reroll.as_view(), name="reroll-find"),
    path(f"{_FIND}remove/", finds.Remove.as_view(), name="remove-find"),
    path(f"{_FIND}take/", taking.Take.as_view(), name="take-find"),
]
