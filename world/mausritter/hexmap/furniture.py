from campaigns.registry import Furniture

FURNITURE = Furniture()
