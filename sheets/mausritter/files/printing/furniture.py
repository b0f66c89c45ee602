from campaigns.registry import Feature
from sheets.mausritter.files import printing

FEATURE = Feature(places=printing.FEATURE.places)
