"""What the pages call a contest's choices."""

from django.utils.translation import gettext_lazy as _

from rules.hm.bonuses import Struggle
from rules.hm.contests import Kind

STRUGGLES = {
    Struggle.FIGHT: _("A fight"),
    Struggle.CRAMPED_FIGHT: _("A cramped fight"),
    Struggle.CHASE: _("A chase"),
    Struggle.WITS: _("Words and wits"),
}
KINDS = {Kind.MOUSE: _("Mouse"), Kind.RAT: _("Rat"), Kind.BEAST: _("Beast"), Kind.BIRD: _("Bird")}
