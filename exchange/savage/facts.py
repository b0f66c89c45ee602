"""The facts of each kind of event, in the order of the templates that word them."""

from exchange.archives.facts import Number, Numbers, Said, Words, facts
from rules.savage.bennies import Reason
from rules.savage.rolls import Aim

_Modifiers = list[tuple[Said, Number]]

FACTS = {
    "trait_rolled": facts(
        "who trait at",
        "sides total best successes",
        "wild_counts snake_eyes again",
        aim=Aim,
        faces=Numbers,
        wild=Numbers,
        modifiers=_Modifiers,
        target=Number | None,
    ),
    "damage_rolled": facts(
        "who", "total", "doubled", pool=list[tuple[Said, Number, Numbers]], modifiers=_Modifiers
    ),
    "ran": facts("who", "sides face pace total"),
    "hit_taken": facts("who", "damage toughness wounds", "shaken out"),
    "harm_changed": facts("who", "before after", "was_shaken shaken"),
    "sworn_in": facts("who craft"),
    "bennies_changed": facts("who", "before after", reason=Reason),
    "xp_changed": facts("who rank", "before after due"),
    "advanced": facts("who bought"),
    "sheet_corrected": facts("who", changes=list[tuple[Said, Said, Said]]),
    "weapon_changed": facts("who weapon how"),
    "animals_added": facts("name", "count size"),
    "animal_edited": facts("name"),
    "animal_removed": facts("name"),
    "cards_dealt": facts("", "round", "shuffled", cards=list[tuple[Said, Said, Words]]),
    "card_given": facts("who card"),
    "turn_passed": facts("to"),
    "fight_ended": facts(numbers="rounds"),
}
