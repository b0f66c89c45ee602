"""What happens to mice and their cards."""

from typing import Annotated

from exchange.archives.facts import Number, Numbers, Pair, Words, facts, list_of
from exchange.records import one_of
from rules.mausritter.attacks import Opening
from rules.mausritter.constructions import Room
from rules.mausritter.rests import Length
from rules.mausritter.scores import Stat
from rules.mausritter.slots import Place
from rules.mausritter.swords import CURSES, POWERS

SwordPower = Annotated[str, one_of(*POWERS)]
WHO = facts("who")
WHO_AND_CARD = facts("who card")
SAVE = facts(
    "who helped_by",
    "kept against",
    "passed advantage disadvantage",
    stat=Stat,
    faces=Numbers,
    sources=Words,
)
_Edited = Annotated[str, one_of("dots", "damage", "armour", "value")]
_CHANGE = facts("who", "before after")

_CARDS = {
    "card_moved": facts("who card", to=Place),
    "card_turned": WHO_AND_CARD,
    "card_shifted": facts("card", to=Place),
    "card_discarded": WHO_AND_CARD,
    "card_gained": facts("who card", flags="condition", to=Place),
    "card_given": facts(
        "who taker card", flags="from_stash from_bank", to=Place, from_dead=(bool, False)
    ),
    "handed_back": facts("taker", "pips", cards=Words),
    "card_edited": facts("who card was", changes=(list[tuple[_Edited, Number, Number]], [])),
    "usage_marked": facts("who card", "dots", "spent"),
    "condition_lifted": WHO_AND_CARD,
    "conditions_cleared": facts(cards=Words),
    "encumbrance_changed": facts("who", flags="encumbered"),
    "purses_changed": facts("who", "purses"),
    "pips_changed": _CHANGE,
    "pips_passed": facts("who taker", "amount", "from_stash", from_dead=(bool, False)),
    "light_changed": facts("who card", flags="lit"),
    "refilled": facts("who card fuel"),
    "library_changed": facts("card", flags="removed"),
}
_CREATION = {
    "mouse_rolled": facts(
        "who background",
        "hp pips",
        attributes=list_of(facts(numbers="score", stat=Stat, faces=Numbers)),
        second=Pair | None,
    ),
    "follower_rolled": facts("role", rolls=list[tuple[Stat, Numbers]]),
    "mouse_copied": facts("who", "level"),
    "details_changed": WHO,
}
_FIGHTS = {
    "attacked": facts(
        "who",
        "damage",
        cards=Words,
        opening=Opening,
        sides=Numbers,
        faces=Numbers,
        on_critical=list[SwordPower],
    ),
    "opposed": facts("who rival winner"),
    "luck_rolled": facts("who purpose", "chance face", "lucky"),
    "damage_taken": facts("who", "amount stopped", hp=Pair, stat=Stat, score=Pair),
    **dict.fromkeys(["incapacitated", "tended", "got_up", "died", "revived", "own_critical"], WHO),
    "stricken": facts("who", stat=Stat),
    "damage_ignored": facts("who", "amount"),
    **dict.fromkeys(["broken", "wiped_out", "rallied"], WHO),
    "half_lost": facts("who", flags="routed"),
    "usage_rolled": facts(
        "who", rolls=list_of(facts("card", flags="marked spent", face=Number | None))
    ),
    "repaired": facts("who card", "dots price"),
}
_FOLLOWERS = {
    "asked_around": facts("who role", "fee", "found"),
    "applicants": facts(numbers="available hired"),
    "wages_paid": facts("who follower", "amount periods", "weekly"),
    "wage_set": _CHANGE,
    "morale_tested": facts("who", flags="stays"),
    "dismissed": facts("who follower"),
    "let_go": WHO,
    "left_with": facts("who", cards=Words),
}
_MAGIC = {
    "spell_cast": facts("who card effect drained_by", "marks", "spent", faces=Numbers),
    "miscast": facts(faces=Numbers),
    "healed": facts("who", score=Pair),
    "restored": WHO,
    "recharged": facts("who card", face=Number | None),
    "sword_found": facts(power=SwordPower, faces=Numbers),
    "curse_bound": facts("who card", curse=Annotated[str, one_of(*CURSES)]),
    "curse_struck": facts("who sword card"),
    "curse_lifted": facts("who card", power=SwordPower),
}
_MONEY = {
    "bought": facts("who card taker", "number price", silvered=(bool, False)),
    "sold": facts("who card", "price", face=Number | None),
    "donated": facts("who purpose", "amount"),
    "banked": facts("who", "amount fee balance"),
    "bank_corrected": _CHANGE,
    "fee_paid": facts("who", "fee"),
    "treasure_home": facts(
        numbers="worth pips_each left_over shares", flags="banked", sold=Words, kept=Words
    ),
    "treasure_divided": facts(
        numbers="worth pips_each left_over shares", flags="banked", sold=Words
    ),
    "built": facts("who name", "materials wages days", cubes=list[tuple[Room, Number]]),
    "upkeep_paid": facts("who name", "months amount"),
    "abandoned": facts("who name"),
}
_MOUSE = {
    "score_changed": facts("who", stat=Stat, before=Pair, after=Pair),
    "save_rolled": SAVE,
    "ate": facts("who card", "left"),
    "meal_shared": facts("who eater", "left"),
    "foraged": facts("who", "found"),
    "light_burnt": facts("who card", "left"),
    "left_untended": WHO,
    "party_rested": facts(length=Length),
    "rested": facts(
        "who",
        "bonus board",
        "hungry",
        length=Length,
        face=Number | None,
        healed=list[tuple[Stat, Number, Number]],
    ),
    "xp_changed": facts("who", "before after", "ready"),
    "level_set": _CHANGE,
    "levelled_up": facts(
        "who",
        "level",
        grit=Pair,
        rolls=list_of(facts(numbers="before after", stat=Stat, faces=Numbers)),
    ),
}

FACTS = _CARDS | _CREATION | _FIGHTS | _FOLLOWERS | _MAGIC | _MONEY | _MOUSE

# Kept but never shown, so not for a player's file: the dice would give away a curse.
UNSHOWN = {"sword_found": {"faces": list[int]()}}
