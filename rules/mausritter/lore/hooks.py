"""Why the mice have come to their first adventure site."""

from rules.dice import Dice
from rules.mausritter.lore.generators import NAME, Generator, Part, Result, Results
from rules.mausritter.lore.titled import Titled, on_titled
from rules.tables import Table

HOOKS = Table.of(
    "Hook",
    Titled("Missing kin", "One of the family went in, and has not come out"),
    Titled("A noble’s errand", "A noblemouse wants to know what is going on in there"),
    Titled("The wizard’s list", "A wizard’s spell lacks one thing, and it is inside"),
    Titled("The hunted hunter", "Whatever preys on the village goes home to this place"),
    Titled("The old map", "A map left in a will marks treasure on this very spot"),
    Titled("Any port", "The sky has broken, and there is no other cover"),
)


def _title(dice: Dice, results: Results) -> Result:
    return Result(HOOKS.at(results["hook"].face).title)


HOOK = Generator(
    (
        Part("hook", "Hook", on_titled(HOOKS)),
        Part(NAME, "Name", _title, follows=("hook",), derived=True),
    )
)
