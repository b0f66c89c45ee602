from django.urls import include, path

from campaigns.journal.views import reading, sessions, writing

_page = [
    path("", reading.open_page, name="page"),
    path("write/", writing.Write.as_view(), name="write-page"),
    path("rename/", writing.Rename.as_view(), name="rename-page"),
    path("share/", writing.Share.as_view(), name="share-page"),
    path("hide/", writing.Hide.as_view(), name="hide-page"),
    path("delete/", writing.Delete.as_view(), name="delete-page"),
    path("restore/", writing.Restore.as_view(), name="restore-page"),
]

urlpatterns = [
    path("journal/", reading.contents, name="journal"),
    path("journal/search/", reading.find, name="search-journal"),
    path("journal/deleted/", reading.deleted, name="deleted-pages"),
    path("journal/new/", writing.Add.as_view(), name="add-page"),
    path("journal/<slug:page>/", include(_page)),
    path("session/start/", sessions.Start.as_view(), name="start-session"),
    path("session/end/", sessions.end, name="end-session"),
]
