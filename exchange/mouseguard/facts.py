"""The facts of each kind of event that a Mouse Guard sheet writes."""

from exchange.archives.facts import Number, Numbers, Said, facts
from rules.mouseguard.trials import Chance

# Where each of a pool's dice came from.
Parts = list[tuple[Said, Number]]

FACTS = {
    "guard_recruited": facts("who rank home"),
    "sheet_edited": facts("who what before after"),
    "condition_changed": facts("who condition", flags="held"),
    "test_rolled": facts(
        "who what curing",
        "successes obstacle margin checks",
        "doubled versus",
        parts=Parts,
        faces=Numbers,
        theirs=Numbers,
        passed=bool | None,
    ),
    "chance_taken": facts(
        "who what source",
        "successes obstacle",
        "doubled",
        chance=Chance,
        rolled=Numbers,
        passed=bool | None,
    ),
    "rating_advanced": facts("who what", "to", "learnt"),
    "nature_taxed": facts("who", "lost now most", "drained"),
    "trait_charged": facts("who trait", "cost", "raised"),
    "wise_rewarded": facts("who wise skill new", flags="passed"),
    "sixes_set": facts(flags="doubled"),
}
