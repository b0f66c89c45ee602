from django.urls import path

from sheets.mausritter.gm.calls import views

urlpatterns = [
    path("saves/", views.AskForSave.as_view(), name="ask-save"),
    path("saves/<int:call>/<int:carrier>/", views.AnswerCall.as_view(), name="answer-save"),
    path("saves/<int:call>/rest/", views.RollForTheRest.as_view(), name="roll-saves"),
    path("saves/<int:call>/close/", views.CloseCall.as_view(), name="close-save"),
]
