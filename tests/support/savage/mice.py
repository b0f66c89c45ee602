from rules.savage.catalogue.weapons import WEAPONS
from rules.savage.mouse import Mouse
from rules.savage.traits import TRAITS, Attribute, Skill


def mouse(*, name="Bracken", weapon="sword", **fields):
    """A d6 in each attribute, and no skills. A trait is given by its key: `fighting=8`."""
    dice = {TRAITS[key]: fields.pop(key) for key in list(fields) if key in TRAITS}
    return Mouse(
        name,
        {each: dice.get(each, 6) for each in Attribute},
        {each: dice[each] for each in Skill if each in dice},
        **{"weapons": (WEAPONS[weapon],)} | fields,
    )
