from django.urls import include, path

from campaigns.views import joining, log, recently_deleted, seats, table

_campaign = [
    path("table/", table.table, name="table"),
    path("rename/", table.Rename.as_view(), name="rename-campaign"),
    path("archive/", table.Archive.as_view(), name="archive-campaign"),
    path("delete/", table.Delete.as_view(), name="delete-campaign"),
    path("restore/", table.Restore.as_view(), name="restore-campaign"),
    path("invite/", seats.invite, name="invite"),
    path("invite/change/", seats.ChangeInvite.as_view(), name="change-invite"),
    path("knocks/<int:knock>/", seats.AnswerKnock.as_view(), name="answer-knock"),
    path("seat/link/", seats.new_link, name="new-link"),
    path("seat/name/", seats.RenameSeat.as_view(), name="rename-seat"),
    path("seat/dice/", log.SwitchRealDice.as_view(), name="real-dice"),
    path("seats/<int:seat>/remove/", seats.RemoveSeat.as_view(), name="remove-seat"),
    path("seats/<int:seat>/revoke/", seats.RevokeLinks.as_view(), name="revoke-links"),
    path("seats/<int:seat>/role/", seats.SetRole.as_view(), name="set-role"),
    path("say/", log.Say.as_view(), name="say"),
    path("log/before/<int:before>/", log.earlier, name="earlier"),
    path("log/<int:entry>/undo/", log.Undo.as_view(), name="undo"),
    path("log/<int:entry>/blocked/", log.what_blocks, name="what-blocks"),
    path("deleted/", recently_deleted.Listing.as_view(), name="recently-deleted"),
    path("deleted/<int:deletion>/", recently_deleted.BringBack.as_view(), name="bring-back"),
    path("catch-up/", log.catch_up, name="catch-up"),
]

urlpatterns = [
    path("join/<slug:token>/", joining.join, name="join"),
    path("join/<slug:token>/again/", joining.knock, name="knock"),
    path("seat/<slug:token>/", joining.private_link, name="private-link"),
    path("c/<slug:slug>/", include(_campaign)),
]
