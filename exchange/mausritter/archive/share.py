"""Mausritter's sections and events, gathered for registration."""

from exchange.archives.sections import Share
from exchange.mausritter.archive.calls import CALLS
from exchange.mausritter.archive.clock import CLOCK
from exchange.mausritter.archive.factions import FACTIONS
from exchange.mausritter.archive.facts import sheets, world
from exchange.mausritter.archive.fights import BESTIARY, FIGHT
from exchange.mausritter.archive.hexmap import MAP
from exchange.mausritter.archive.hoards import HOARDS
from exchange.mausritter.archive.lore import LORE, TABLES
from exchange.mausritter.archive.party import LIBRARY, Characters, Stash

SHARE = Share(
    sections=(
        *(Characters(), Stash(), LIBRARY),
        *(TABLES, LORE, MAP, CLOCK, CALLS, BESTIARY, FIGHT, HOARDS, FACTIONS),
    ),
    facts=sheets.FACTS | world.FACTS,
    unshown=sheets.UNSHOWN,
)
