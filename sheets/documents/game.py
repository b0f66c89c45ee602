"""Putting together a game whose sheets are documents."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from campaigns.registry import Feature, Sample, Words
from sheets.documents.files import furniture as print_furniture
from sheets.documents.files.character_files import character_files
from sheets.documents.files.sections import Characters, Table
from sheets.documents.party import Sheets
from sheets.documents.table import OnTheTable
from sheets.files.characters import views as character_file_views
from sheets.games import SheetGame

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


def document_game(
    *,
    name: str,
    blurb: "StrOrPromise",
    words: Words,
    sheets: Sheets[Any],
    on_the_table: Sequence[OnTheTable[Any]],
    features: Sequence[Feature],
    sample: Sample,
) -> SheetGame:
    """It gets its character files, its part of a campaign's file and print from here."""
    files = character_files(sheets)
    mergers = {name: merger for each in on_the_table for name, merger in each.mergers.items()}
    return SheetGame(
        key=sheets.game,
        name=name,
        blurb=blurb,
        words=words,
        features=[
            *features,
            print_furniture.FEATURE,
            Feature(urls=character_file_views.routes(files), mergers=mergers),
        ],
        set_table=lambda campaign: None,
        summarise=sheets.summarise,
        sample=sample,
        file_sections=[Characters(sheets), Table(on_the_table)],
        character_files=files,
        on_bring=sheets.leave_table,
    )
