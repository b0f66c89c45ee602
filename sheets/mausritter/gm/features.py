"""The GM's features, for the game to list."""

from sheets.mausritter.gm.calls import asking
from sheets.mausritter.gm.clock import dues, encounters, face, leaving, rests
from sheets.mausritter.gm.factions import progress, writing
from sheets.mausritter.gm.fights.feature import FEATURES as FIGHTS
from sheets.mausritter.gm.hexmap import chart, growing, panel, pins, revealing, travelling
from sheets.mausritter.gm.hoards.feature import FEATURES as HOARDS
from sheets.mausritter.gm.lore.feature import FEATURES as LORE

# Features that fill the same place on a page appear there in this order.
FEATURES = [
    face.FEATURE,
    encounters.FEATURE,
    dues.FEATURE,
    leaving.FEATURE,
    rests.FEATURE,
    asking.FEATURE,
    *FIGHTS,
    *HOARDS,
    chart.FEATURE,
    growing.FEATURE,
    panel.FEATURE,
    pins.FEATURE,
    revealing.FEATURE,
    travelling.FEATURE,
    *LORE,
    writing.FEATURE,
    progress.FEATURE,
]
