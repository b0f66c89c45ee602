"""For the games whose characters are mice."""

from django.utils.translation import gettext_lazy as _

from campaigns.registry import Words

MICE = Words(
    one=_("Mouse"),
    everyone=_("All mice"),
    none_yet=_("No mice yet"),
    create=_("Make a mouse"),
    keep=_("Keep this mouse"),
    bring=_("Bring a mouse"),
    import_one=_("Import a mouse"),
    welcome=_("You have a seat. Now you need a mouse."),
)
