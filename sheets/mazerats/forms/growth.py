from django import forms
from django.utils.translation import gettext_lazy as _

from rules.mazerats.adventurer import Adventurer
from rules.mazerats.body import BEST_STAT
from sheets.documents.fields import LineField
from sheets.mazerats import labels
from sheets.mazerats.forms.base import SheetForm
from sheets.mazerats.forms.fields import entry_field, key_field


class LearnForm(SheetForm):
    proficiency = LineField(label=_("Proficient at"))

    def fields_from(self, sheet: Adventurer) -> dict[str, forms.Field]:
        untrained = [it for it in sheet.items if it.kind.is_weapon and it.proficiency is None]
        return {"weapon": entry_field(untrained, _("No weapon"), label=_("Or with a weapon"))}


class LessonForm(LearnForm):
    lesson = key_field(
        {"proficiency": _("A proficiency"), "slot": _("A spell slot")},
        label=_("They gain"),
        initial="proficiency",
    )


class LevelForm(SheetForm):
    def fields_from(self, sheet: Adventurer) -> dict[str, forms.Field]:
        can_rise = {it: name for it, name in labels.STATS.items() if sheet.rating(it) < BEST_STAT}
        errors = {"invalid_choice": _("A stat stops at %(most)s.") % {"most": BEST_STAT}}
        field = key_field(can_rise, _("None"), label=_("Try to raise"), error_messages=errors)
        return {"stat": field}
