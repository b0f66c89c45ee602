from django.urls import URLPattern, URLResolver, include, path

from sheets.mausritter.gm.lore.views import lore, pages, sites, tables

_room = [
    path("tick/", sites.TickRoom.as_view(), name="tick-room"),
    path("reroll/", sites.RerollRoom.as_view(), name="reroll-room"),
    path("edit/", sites.EditRoom.as_view(), name="edit-room"),
    path("remove/", sites.RemoveRoom.as_view(), name="remove-room"),
]

_lore: list[URLPattern | URLResolver] = [
    path("", pages.LorePage.as_view(), name="lore"),
    path("again/", lore.RollAgain.as_view(), name="reroll-lore"),
    path("notes/", lore.Notes.as_view(), name="lore-notes"),
    path("arrive/", lore.Arrive.as_view(), name="arrive-at-lore"),
    path("delete/", lore.Delete.as_view(), name="delete-lore"),
    path("parts/<slug:key>/reroll/", lore.RerollPart.as_view(), name="reroll-lore-part"),
    path("parts/<slug:key>/edit/", lore.EditPart.as_view(), name="edit-lore-part"),
    path("encounters/", sites.GiveEncounters.as_view(), name="site-encounters"),
    path("rooms/add/", sites.AddRoom.as_view(), name="add-room"),
    path("rooms/<int:room>/", include(_room)),
]

_table = [
    path("roll/", tables.Roll.as_view(), name="roll-on-table"),
    path("edit/", tables.Edit.as_view(), name="edit-table"),
    path("delete/", tables.Delete.as_view(), name="delete-table"),
    path("<int:face>/reroll/", tables.RerollEntry.as_view(), name="reroll-entry"),
    path("<int:face>/tell/", tables.Tell.as_view(), name="tell-entry"),
]

urlpatterns = [
    path("places/", pages.PlacesPage.as_view(), name="places"),
    path("places/roll/", lore.Roll.as_view(), name="roll-lore"),
    path("places/<int:pk>/", include(_lore)),
    path("tables/", pages.TablesPage.as_view(), name="tables"),
    path("tables/new/", tables.New.as_view(), name="new-table"),
    path("tables/starter/", tables.Starter.as_view(), name="starter-table"),
    path("tables/<int:pk>/", include(_table)),
]
