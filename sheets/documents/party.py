"""A game's sheets: where their rows and their values meet."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from django.utils.translation import gettext as _

from campaigns.door import Action
from campaigns.models import Campaign
from campaigns.registry import Summary
from campaigns.state import CampaignState, snapshot
from rules.documents import Format
from rules.outcomes import Event, Refusal
from sheets import characters
from sheets.access import require_control
from sheets.documents.models import SheetDocument
from sheets.documents.writing import checked
from sheets.models import Character, Status
from sheets.regions import characters_in


class Named(Protocol):
    @property
    def name(self) -> str: ...


S = TypeVar("S", bound=Named)


@dataclass(eq=False)
class Member(Generic[S]):
    character: Character
    # Its name is the member's, which tells it from a namesake in the log and in lists.
    sheet: S
    sheets: "Sheets[S]"

    @property
    def key(self) -> str:
        """As a `Who`, and in addresses."""
        return self.character.slug

    @property
    def name(self) -> str:
        return self.character.label

    @property
    def portrait(self) -> str:
        return self.character.picture_url or self.sheets.summary(self.sheet).portrait

    def save(self, action: Action, sheet: S, events: Iterable[Event] = ()) -> None:
        """Takes what a procedure returns: `member.save(action, *rest(member.sheet))`."""
        row = self.character.document
        row.content = self.sheets.content_of(sheet)
        action.save(row, self.character.thing)
        action.log(*events)
        self.sheet = sheet


@dataclass(frozen=True, eq=False)
class Sheets(Generic[S]):
    game: str
    stored_as: Format[S]
    summary: Callable[[S], Summary]
    # Drops what belongs to one table, for a sheet that goes to another, in a file or by itself.
    away_from_table: Callable[[S], S] = lambda sheet: sheet

    def everyone(self, state: CampaignState) -> dict[str, Member[S]]:
        """By key, oldest first. The deleted are here too."""
        return state.derived(self._load)

    def party(self, state: CampaignState, *statuses: Status) -> list[Member[S]]:
        """Those who are not deleted, and are active unless other statuses are given."""
        wanted = statuses or (Status.ACTIVE,)
        members = self.everyone(state).values()
        return [it for it in members if not it.character.gone and it.character.status in wanted]

    def find(self, state: CampaignState, key: str) -> Member[S] | None:
        """None for one who has gone."""
        member = self.everyone(state).get(key)
        return member if member and not member.character.gone else None

    def find_to_change(self, action: Action, key: str) -> Member[S]:
        """For an action whose address does not name them, as in bringing something back."""
        if (member := self.find(action.state, key)) is None:
            raise Refusal(_("Whoever it belonged to has been deleted. Bring them back first."))
        require_control(action.seat, member.character)
        return member

    def enlist(self, action: Action, sheet: S) -> Member[S]:
        """It belongs to the acting seat."""
        character = characters.create(action, sheet.name)
        with action.beyond_undo():
            action.save(SheetDocument(character=character, content=self.content_of(sheet)))
        member = Member(character, sheet, self)
        self.everyone(action.state)[member.key] = member
        return member

    def leave_table(self, action: Action, campaign: Campaign) -> None:
        for member in self.everyone(CampaignState(campaign)).values():
            member.save(action, self.away_from_table(member.sheet))

    def summarise(self, character_ids: Collection[int]) -> dict[int, Summary]:
        found = Character.objects.filter(pk__in=character_ids).select_related("document")
        return {character.pk: self.summary(self.read(character)) for character in found}

    def read(self, character: Character) -> S:
        """With its name as it was typed."""
        return self._read_as(character, character.name)

    def content_of(self, sheet: S) -> dict[str, object]:
        """Without the name, which is the character's."""
        return {
            key: value for key, value in checked(self.stored_as, sheet).items() if key != "name"
        }

    def _read_as(self, character: Character, name: str) -> S:
        return self.stored_as.read(character.document.content | {"name": name})

    @snapshot()
    def _load(self, state: CampaignState) -> dict[str, Member[S]]:
        found = characters_in(state)
        rows = SheetDocument.objects.filter(character__campaign=state.campaign)
        by_character = {row.character_id: row for row in rows}
        for character in found.values():
            character.document = by_character[character.pk]
        return {key: Member(it, self._read_as(it, it.label), self) for key, it in found.items()}
