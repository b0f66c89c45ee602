"""Every Edge, by key."""

from rules.savage.catalogue.edges.background import BACKGROUND, PROFESSIONAL
from rules.savage.catalogue.edges.novice import COMBAT, GENERAL
from rules.savage.catalogue.edges.ranked import SEASONED, VETERAN

GROUPS = {
    "Background": BACKGROUND,
    "Professional": PROFESSIONAL,
    "General": GENERAL,
    "Combat": COMBAT,
    "Seasoned": SEASONED,
    "Veteran": VETERAN,
}
EDGES = {edge.key: edge for group in GROUPS.values() for edge in group}
