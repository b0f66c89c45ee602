from typing import Any

from django.urls import URLPattern, path

from sheets.documents.creation import Creation
from sheets.documents.party import Sheets
from sheets.documents.views import SheetAction, TableAction


class _SheetMenu(SheetAction[Any]):
    template = "sheets/sheet.html#more_dialog"
    http_method_names = ["get"]
    # Only what a class has can be given to `as_view`.
    sheets: Any = None


class _PartyMenu(TableAction[Any]):
    template = "sheets/party.html#party_more_dialog"
    http_method_names = ["get"]
    gm_only = True
    sheets: Any = None


def routes(sheets: Sheets[Any], creation: type[Creation[Any]]) -> list[URLPattern]:
    """The routes that the shared pages link to, for a game to list among its own."""
    return [
        path("new/", creation.as_view(), name="roll"),
        path("c/<slug:slug>/new/", creation.as_view(), name="roll"),
        path("characters/<slug:slug>/more/", _SheetMenu.as_view(sheets=sheets), name="more"),
        path("c/<slug:slug>/more/", _PartyMenu.as_view(sheets=sheets), name="party-more"),
    ]
