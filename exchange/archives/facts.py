"""The facts that each kind of event must have. Here are those that every game shares."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, create_model

from exchange.records import ClosedRecord
from sheets.models import Status

Said = Annotated[str, Field(max_length=10_000)]
Number = Annotated[int, Field(gt=-(10**18), lt=10**18)]
Words = list[Said]
Numbers = list[Number]
Pair = tuple[Number, Number]


class _Facts(ClosedRecord):
    model_config = ConfigDict(defer_build=True)


def facts(words: str = "", numbers: str = "", flags: str = "", **others: Any) -> type[BaseModel]:
    """The names of the facts that are text, whole numbers and booleans, and then the rest."""
    plain = {words: Said, numbers: Number, flags: bool}
    kinds: dict[str, Any] = {name: kind for names, kind in plain.items() for name in names.split()}
    return create_model("Facts", __base__=_Facts, **kinds, **others)


def list_of(shape: type[BaseModel]) -> Any:
    return list[shape]  # type: ignore[valid-type]


# Its fact `first` is another event.
UNDONE = "undone"

_WHO = facts("who")
_RENAMING = facts("before after")
_PAGES = ("page_added", "page_named", "page_hidden", "page_deleted", "page_restored")

SHARED_FACTS = {
    "said": facts("who text"),
    "dice_rolled": facts(
        "who formula purpose",
        "bonus total",
        pools=list_of(facts(numbers="sign sides", faces=Numbers, kept=Numbers)),
        working=(Words, []),
    ),
    UNDONE: facts("who game", first=dict[str, Any]),
    **dict.fromkeys(["campaign_started", "campaign_renamed", "brought_back"], facts("name")),
    "campaign_archived": facts(flags="archived"),
    **dict.fromkeys(["campaign_deleted", "campaign_restored", "invite_changed"], facts()),
    **dict.fromkeys(["joined", "let_back_in", "seat_removed", "links_revoked"], _WHO),
    "role_changed": facts("who", flags="gm"),
    **dict.fromkeys(["seat_renamed", "page_renamed", "character_renamed"], _RENAMING),
    **dict.fromkeys(_PAGES, facts("title")),
    "page_shared": facts(),
    **dict.fromkeys(["session_started", "session_ended"], facts(numbers="number")),
    **dict.fromkeys(["character_brought", "character_deleted", "character_restored"], _WHO),
    "character_imported": facts("who source leader"),
    "character_handed_over": facts("who player"),
    "status_changed": facts("who", status=Status),
    **dict.fromkeys(["picture_changed", "picture_removed"], _WHO),
    "leader_changed": facts("who leader"),
}
