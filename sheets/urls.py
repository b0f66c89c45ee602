from django.urls import include, path

from sheets.views import characters, home, lost_seats, pages, portraits

_campaign = [
    path("", pages.party, name="party"),
    path("mine/", pages.my_character, name="my-character"),
    path("roster/", pages.roster, name="roster"),
    path("bring/", characters.Bring.as_view(), name="bring"),
]
_character = [
    path("", pages.sheet, name="sheet"),
    path("notes/", characters.WriteNotes.as_view(), name="notes"),
    path("picture/", portraits.Upload.as_view(), name="upload-picture"),
    path("picture/remove/", portraits.TakeDown.as_view(), name="remove-picture"),
    path("picture/<slug:version>.webp", portraits.picture, name="picture"),
    path("status/", characters.SetStatus.as_view(), name="status"),
    path("hand-over/", characters.HandOver.as_view(), name="hand-over"),
    path("tables/", characters.ChooseTable.as_view(), name="choose-table"),
    path("delete/", characters.Delete.as_view(), name="delete-character"),
    path("restore/", characters.Restore.as_view(), name="restore-character"),
]

urlpatterns = [
    path("", home.home, name="home"),
    path("demo/", home.sample, name="demo"),
    path("again/<slug:slug>/", lost_seats.knock, name="knock-by-name"),
    path("c/<slug:slug>/", include(_campaign)),
    path("sheets/<slug:slug>/", include(_character)),
]
