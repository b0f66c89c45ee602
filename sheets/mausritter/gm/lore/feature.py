"""The features that make up lore."""

from sheets.mausritter.gm.lore import places, sites, tables

FEATURES = [places.FEATURE, sites.FEATURE, tables.FEATURE]
