from django.urls import path

from exchange.mausritter.printing.views import chosen_cards
from exchange.printing.views import sheet

urlpatterns = [
    path(
        "mice/<slug:slug>/print-cards/",
        sheet,
        {"layout": "own_cards", "game": "mausritter"},
        name="print-own-cards",
    ),
    path("c/<slug:slug>/print-cards/", chosen_cards, name="print-cards"),
]
