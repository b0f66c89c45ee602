"""The features that make up lore."""

from sheets.mausritter.gm.lore import places, recently_deleted, sites, tables

FEATURES = [places.FEATURE, sites.FEATURE, tables.FEATURE, recently_deleted.FEATURE]
