"""Casting a spell."""

from types import SimpleNamespace

from django import forms
from django.urls import path
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.registry import Feature
from rules.hm.bonuses import Bonus
from rules.hm.magic import Enchantment, Spell, Working, cast
from rules.hm.mouse import Mouse
from rules.hm.stats import Stat
from rules.outcomes import Outcome
from sheets.hm.base import pills
from sheets.hm.rolls import AttemptAction, AttemptForm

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


class SpellForm(AttemptForm):
    working = pills(WORKINGS, label=_("Spell"), initial=Working.SMALL_MAGIC)
    enchantment = pills(ENCHANTMENTS, label=_("Enchantment"), initial=Enchantment.NONE)

    def mouse_fields(self) -> dict[str, forms.Field]:
        skills = {skill: skill.label for skill in Stat.MAGIC.skills}
        best = max(skills, key=self.mouse.skill)
        return super().mouse_fields() | {"skill": pills(skills, label=_("Skill"), initial=best)}

    def claimable_bonuses(self) -> tuple[Bonus, ...]:
        """None of the common bonuses is about magic."""
        return ()

    def spell(self) -> Spell:
        return Spell(self.chosen("working"), self.chosen("enchantment"))


class Cast(AttemptAction):
    template = "hm/magic.html#cast_dialog"
    form_class = SpellForm

    def change(self, action: Action, form: SpellForm) -> Outcome[Mouse]:
        return cast(self.sheet, form.spell(), form.attempt(), self.settings, action.dice)


FEATURE = Feature(
    urls=[path("characters/<slug:slug>/cast/", Cast.as_view(), name="cast")],
    wording=["hm/magic.html"],
    template_helpers={"hm_magic": SimpleNamespace(WORKINGS=WORKINGS, ENCHANTMENTS=ENCHANTMENTS)},
)
