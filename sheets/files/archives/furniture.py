from campaigns.registry import Feature
from sheets.files.archives.urls import urlpatterns

FEATURE = Feature(
    urls=urlpatterns,
    places={
        "table-panels": "sheets/files/campaigns.html#export_panel",
        "home-imports": "sheets/files/campaigns.html#import_link",
    },
)
