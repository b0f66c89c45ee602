"""The parts of a sheet that are words: written at recruitment, and rewritten at any time."""

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import CountField, NameField
from campaigns.forms import EditingForm
from rules.mouseguard.guard import OLDEST
from sheets.documents.fields import LineField
from sheets.mouseguard.forms.fields import PassageField, fur_field, rank_field


class ConvictionFields(forms.Form):
    belief = PassageField(label=_("Belief"), help_text=_("Why you serve."))
    instinct = PassageField(label=_("Instinct"), help_text=_("What you do without thinking."))
    goal = PassageField(label=_("Goal"), help_text=_("What you want from this mission."))


class GearFields(forms.Form):
    weapon = LineField(label=_("Weapon"), suggestions="weapons")
    armour = LineField(label=_("Armour"), suggestions="armours")
    gear = PassageField(label=_("Gear"))


class TieFields(forms.Form):
    parents = LineField(label=_("Parents"))
    artisan = LineField(label=_("Senior artisan"))
    mentor = LineField(label=_("Mentor"))
    friend = LineField(label=_("Friend"))
    enemy = LineField(label=_("Enemy"))


class DetailsForm(EditingForm):
    name = NameField(label=_("Name"))
    home = LineField(label=_("Hometown"))
    age = CountField(label=_("Age, in seasons"), most=OLDEST)
    cloak = LineField(label=_("Cloak"), suggestions="cloaks")
    fur = fur_field()
    rank = rank_field()


class ConvictionsForm(EditingForm, ConvictionFields):
    pass


class GearForm(EditingForm, GearFields):
    pass


class TiesForm(EditingForm, TieFields):
    contacts = PassageField(label=_("Contacts"), help_text=_("Mice found with Circles."))
