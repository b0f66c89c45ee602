"""All of a game's parts, from every floor."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from django.urls import URLPattern, URLResolver
from pydantic import BaseModel

from campaigns.registry import Furniture, Game, Sample, Words
from exchange.archives.sections import Share
from exchange.characters import views as character_file_views
from exchange.characters.reading import CharacterFiles
from exchange.documents import furniture as print_furniture
from exchange.documents.character_files import character_files
from exchange.documents.sections import Characters, Table
from sheets.bringing import Packing
from sheets.documents.party import Sheets
from sheets.documents.table import OnTheTable

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Box(Game):
    share: Share
    character_files: CharacterFiles
    packing: Packing


def box_of_documents(
    *,
    name: str,
    blurb: "StrOrPromise",
    words: Words,
    sheets: Sheets[Any],
    on_the_table: Sequence[OnTheTable[Any]],
    furniture: Sequence[Furniture],
    urls: Sequence[URLPattern | URLResolver],
    facts: Mapping[str, type[BaseModel]],
    sample: Sample,
) -> Box:
    """A game that keeps documents gets its files for nothing."""
    files = character_files(sheets)
    return Box(
        key=sheets.game,
        name=name,
        blurb=blurb,
        words=words,
        furniture=[*furniture, print_furniture.FURNITURE],
        urls=[*urls, *character_file_views.routes(files)],
        set_table=lambda campaign: None,
        summarise=sheets.summarise,
        sample=sample,
        share=Share([Characters(sheets), Table(on_the_table)], facts, unshown={}),
        character_files=files,
        packing=sheets.leave_table,
    )
