"""What the pages call the rules' choices."""

from django.utils.translation import gettext_lazy as _

from rules.hm.contenders import Arms, Harm, Standing
from rules.hm.magic import Enchantment, Working
from rules.hm.mouse import Fur
from rules.hm.settings import LOWEST_FACES, SIDES

ARMS = {Arms.NONE: _("Unarmed"), Arms.LIGHT: _("Light weapons"), Arms.WAR: _("Weapons of war")}
HARMS = {Harm.ORDINARY: _("Ordinary"), Harm.MAGICAL: _("Magical")}
FACES = {lowest: f"{lowest}–{SIDES}" if lowest < SIDES else str(SIDES) for lowest in LOWEST_FACES}
FURS = {
    Fur.BROWN: _("Brown"),
    Fur.GREY: _("Grey"),
    Fur.SANDY: _("Sandy"),
    Fur.RUSSET: _("Russet"),
    Fur.BLACK: _("Black"),
    Fur.WHITE: _("White"),
}
STANDINGS = {
    Standing.WAVERING: _("May concede"),
    Standing.MAY_WITHDRAW: _("Defeated, may withdraw"),
    Standing.DEFEATED: _("Defeated"),
    Standing.SERIOUSLY_DEFEATED: _("Seriously defeated"),
}
WORKINGS = {
    Working.SLOW_SMALL_MAGIC: _("Small Magic, slowly"),
    Working.SMALL_MAGIC: _("Small Magic"),
    Working.SLOW_HIGH_SORCERY: _("High Sorcery, slowly"),
    Working.HIGH_SORCERY: _("High Sorcery"),
}
ENCHANTMENTS = {
    Enchantment.NONE: _("None"),
    Enchantment.ONE_USE: _("One use"),
    Enchantment.SEASON: _("A Season"),
    Enchantment.PERMANENT: _("Permanent"),
}
