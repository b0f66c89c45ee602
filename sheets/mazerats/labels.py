"""What the pages call the rules' keys."""

from django.utils.translation import gettext_lazy as _

from rules.mazerats.body import Injury, Part, Stat
from rules.mazerats.creation import Talent
from rules.mazerats.expedition import Hazard, Place
from rules.mazerats.gear import Kind, Supply
from rules.mazerats.rests import Rest

STATS = {Stat.STRENGTH: _("Strength"), Stat.DEXTERITY: _("Dexterity"), Stat.WILL: _("Will")}
SHORT_STATS = {Stat.STRENGTH: _("STR"), Stat.DEXTERITY: _("DEX"), Stat.WILL: _("WIL")}
PARTS = {
    Part.HEAD: _("Head"),
    Part.CHEST: _("Chest"),
    Part.LEFT_ARM: _("Left arm"),
    Part.RIGHT_ARM: _("Right arm"),
    Part.LEFT_LEG: _("Left leg"),
    Part.RIGHT_LEG: _("Right leg"),
}
INJURIES = {Injury.SOUND: _("Sound"), Injury.WOUNDED: _("Wounded"), Injury.CRIPPLED: _("Crippled")}
KINDS = {
    Kind.GEAR: _("Gear"),
    Kind.LANTERN: _("Lantern"),
    Kind.LIGHT_WEAPON: _("Light weapon"),
    Kind.HEAVY_WEAPON: _("Heavy weapon"),
    Kind.RANGED_WEAPON: _("Ranged weapon"),
    Kind.IMPROVISED: _("Improvised weapon"),
    Kind.UNARMED: _("Unarmed"),
    Kind.SHIELD: _("Shield"),
    Kind.LIGHT_ARMOUR: _("Light armour"),
    Kind.HEAVY_ARMOUR: _("Heavy armour"),
}
SUPPLIES = {
    Supply.RATIONS: _("Rations"),
    Supply.WATER: _("Water"),
    Supply.WATERSKINS: _("Waterskins"),
    Supply.TORCHES: _("Torches"),
    Supply.OIL: _("Oil"),
}
TALLIES = {
    "level": _("Level"),
    **{key.value: label for key, label in (*STATS.items(), *SUPPLIES.items())},
    "extra_health": _("Extra health"),
    "health_left": _("Health"),
    "exhaustion": _("Exhaustion"),
    "stress": _("Stress"),
    "armour": _("Armour"),
    "silver": _("Silver"),
    "lessons_due": _("Lessons due"),
    "levels_due": _("Levels due"),
}
TALENTS = {
    Talent.PROFICIENCY: _("A proficiency"),
    Talent.WEAPON: _("Skill with their weapon"),
    Talent.SPELL_SLOT: _("A spell slot"),
}
RESTS = {
    Rest.BREAK: _("Break"),
    Rest.CAMP: _("Camp"),
    Rest.DAY: _("Day"),
    Rest.WEEK: _("Week"),
    Rest.MONTH: _("Month"),
}
PLACES = {Place.DUNGEON: _("Dungeon"), Place.WILDERNESS: _("Wilderness"), Place.TOWN: _("Town")}
HAZARDS = {
    Hazard.LIGHT: _("Light"),
    Hazard.WEATHER: _("Weather"),
    Hazard.HUNGER: _("Hunger"),
    Hazard.THIRST: _("Thirst"),
    Hazard.MISHAP: _("Mishap"),
    Hazard.TRACE: _("Trace"),
    Hazard.ENCOUNTER: _("Encounter"),
}
