from typing import Any

from django import forms
from django.utils.translation import gettext as _

from campaigns.door import Action
from rules.mausritter import levels
from rules.outcomes import Refusal
from sheets.mausritter.forms.mouse import AwardForm, ExperienceForm, LevelUpForm
from sheets.mausritter.store import save_mouse
from sheets.mausritter.views.base import MouseAction, PartyAction, edited


class SetExperience(MouseAction):
    template = "mausritter/dialogs/experience.html"
    form_class = ExperienceForm

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"xp": self.member.row.xp, "level": self.member.row.level}}

    def perform(self, action: Action, form: forms.Form) -> None:
        member = self.member
        if (level := edited(form, "level", member.row.level)) is not None:
            save_mouse(action, member, levels.set_level(member.mouse, level))
        if (xp := edited(form, "xp", member.row.xp)) is not None:
            save_mouse(action, member, levels.set_xp(member.mouse, xp))


class LevelUp(MouseAction):
    template = "mausritter/dialogs/level_up.html"
    form_class = LevelUpForm

    def perform(self, action: Action, form: forms.Form) -> None:
        # The GM and the player may both have this dialog open.
        asked, now = form.cleaned_data["level"], self.member.row.level
        if asked <= now:
            raise Refusal(_("Level %(level)s has already been taken.") % {"level": asked})
        if asked > now + 1:
            message = _("%(name)s is back at level %(level)s. Look it over again.")
            raise Refusal(message % {"name": self.member.name, "level": now})
        save_mouse(action, self.member, levels.level_up(self.member.mouse, action.dice))


class Award(PartyAction):
    template = "mausritter/dialogs/award.html"
    form_class = AwardForm
    gm_only = True

    def form_options(self) -> dict[str, Any]:
        initial = {"to": self.everyone, "choose": True}
        return {"holders": self.party.creatures(), "initial": initial}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"everyone": self.everyone}

    def perform(self, action: Action, form: forms.Form) -> None:
        for member in self.party.creatures():
            if member.id in form.cleaned_data["to"]:
                xp = member.row.xp + form.cleaned_data["xp"]
                save_mouse(action, member, levels.set_xp(member.mouse, xp))
