from django.urls import path

from sheets.files.printing.views import sheet
from sheets.mausritter.files.printing.views import chosen_cards

urlpatterns = [
    path(
        "mice/<slug:slug>/print-cards/",
        sheet,
        {"layout": "own_cards", "game": "mausritter"},
        name="print-own-cards",
    ),
    path("c/<slug:slug>/print-cards/", chosen_cards, name="print-cards"),
]
