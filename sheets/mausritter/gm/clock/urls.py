from django.urls import path

from sheets.mausritter.gm.clock.views import dues, rests, time

urlpatterns = [
    path("clock/", time.ClockMenu.as_view(), name="clock-menu"),
    path("clock/turn/", time.NextTurn.as_view(), name="next-turn"),
    path("clock/watch/", time.NextWatch.as_view(), name="next-watch"),
    path("clock/skip/", time.SkipDays.as_view(), name="skip-days"),
    path("clock/set/", time.SetClock.as_view(), name="set-clock"),
    path("clock/stop/", time.StopClock.as_view(), name="stop-clock"),
    path("clock/where/", time.Whereabouts.as_view(), name="whereabouts"),
    path("clock/encounter/", time.RollEncounter.as_view(), name="roll-encounter"),
    path("dues/apply/", dues.ApplyDues.as_view(), name="apply-dues"),
    path("dues/waive/", dues.WaiveDue.as_view(), name="waive-due"),
    path("dues/eat/", dues.EatLate.as_view(), name="eat-late"),
    path("rest/", rests.RestParty.as_view(), name="rest-party"),
]

sheet_urlpatterns = [
    path("rest/", rests.RestMouse.as_view(), name="rest"),
    path("forage/", rests.Forage.as_view(), name="forage"),
]
