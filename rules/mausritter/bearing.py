"""A creature's empty inventory, whose Grit and scale follow from its level and calling."""

from rules.mausritter.hiring import WARBAND_SCALE
from rules.mausritter.inventory import Inventory
from rules.mausritter.levels import grit_at
from rules.mausritter.mouse import Calling
from rules.mausritter.slots import Layout


def empty_pawed(name: str, layout: Layout, calling: str, *, level: int, dead: bool) -> Inventory:
    return Inventory(
        name,
        layout,
        grit=grit_at(level),
        alive=not dead and calling != Calling.PHANTOM,
        scale=WARBAND_SCALE if calling == Calling.WARBAND else 1,
    )
