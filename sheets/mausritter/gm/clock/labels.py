"""The interface's words for the clock's keys."""

from django.utils.translation import gettext_lazy as _

from rules.mausritter.time.calendar import Season, Setting, Watch

WATCHES = {
    Watch.NIGHT: _("Night"),
    Watch.MORNING: _("Morning"),
    Watch.AFTERNOON: _("Afternoon"),
    Watch.EVENING: _("Evening"),
}
SEASONS = {
    Season.SPRING: _("Spring"),
    Season.SUMMER: _("Summer"),
    Season.AUTUMN: _("Autumn"),
    Season.WINTER: _("Winter"),
}
SETTINGS = {
    Setting.SITE: _("In an adventure site"),
    Setting.WILD: _("In the wild"),
    Setting.SETTLEMENT: _("In a settlement"),
}
