from campaigns.registry import Furniture

FURNITURE = Furniture(
    places={
        "table-panels": "exchange/archives/export.html",
        "home-imports": "exchange/archives/import_link.html",
    }
)
