"""Rolling up, revising and deleting places and people. All of it is the GM's secret."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.door import Action
from campaigns.models import Campaign
from campaigns.notes import NoteForm
from campaigns.undo import lapse
from rules.dice import RandomDice
from rules.mausritter.lore.generators import Results
from rules.mausritter.lore.seasons import in_season
from rules.mausritter.lore.seeds import read_across
from rules.outcomes import Event, Refusal, in_secret
from sheets.mausritter.gm.clock.models import clock_of
from sheets.mausritter.gm.clock.whereabouts import rename_place
from sheets.mausritter.gm.hexmap.models import hex_under
from sheets.mausritter.gm.lore import stocking, tables
from sheets.mausritter.gm.lore.kinds import SORTS
from sheets.mausritter.gm.lore.models import Lore

MOST_LORE = 300


@dataclass(frozen=True)
class LoreRolled(Event):
    kind = "lore_rolled"

    name: str
    sort: Lore.Kind


def roll_lore(
    action: Action, kind: str, at: tuple[int, int] | None = None, given: Results | None = None
) -> Lore:
    """`at` is a hex to pin it to. `given` is the parts that are not left to the dice."""
    if Lore.objects.filter(campaign=action.campaign).count() >= MOST_LORE:
        limit = _("A campaign keeps at most %(most)s places, mice and seeds. Delete one first.")
        raise Refusal(limit % {"most": MOST_LORE})
    lore = Lore(campaign=action.campaign, kind=kind)
    lore.column, lore.row = at or (None, None)
    given = _usual_start(action.campaign, kind) if given is None else given
    lore.results = SORTS[kind].generator.roll(RandomDice(), given)
    action.save(lore)
    action.touch(lore.thing, lore.origin)
    if kind == Lore.Kind.SITE:
        stocking.stock_site(action, lore)
    action.log(*in_secret(LoreRolled(name=lore.name, sort=Lore.Kind(lore.kind))))
    return lore


def roll_again(action: Action, lore: Lore) -> None:
    """Everything but what the GM wrote or chose."""
    own = {key: result for key, result in lore.results.items() if result.own}
    given = {**_usual_start(action.campaign, lore.kind), **own}
    revise(action, lore, SORTS[lore.kind].generator.roll(RandomDice(), given))
    stocking.restock_untouched(action, lore)


@dataclass(frozen=True)
class LoreRevised(Event):
    kind = "lore_revised"

    name: str
    changes: list[tuple[str, str]]


def revise(action: Action, lore: Lore, results: Results) -> None:
    before, name = lore.results, lore.name
    lore.results = results
    action.save(lore, lore.thing)
    if lore.kind == Lore.Kind.SITE:
        stocking.follow_theme(action, lore, before)
    tell_the_clock(action, lore, known_as=name)
    changes = [
        (part.label, results[part.key].text)
        for part in SORTS[lore.kind].generator.parts
        if part.key in results and results[part.key] != before.get(part.key)
    ]
    action.log(*in_secret(LoreRevised(name=name, changes=changes)))


def write_notes(action: Action, lore: Lore, form: NoteForm, key: str) -> None:
    """Once it has notes, its roll cannot be undone: they would go with it, and for good."""
    if not lore.notes:
        lapse(action.campaign, [lore.origin])
    lore.write_note(action, "notes", form, key)


def tell_the_clock(action: Action, lore: Lore, *, known_as: str) -> None:
    if setting := SORTS[lore.kind].setting:
        rename_place(action, setting, known_as, lore.name, lore.encounters)


@dataclass(frozen=True)
class LoreDeleted(Event):
    kind = "lore_deleted"

    name: str


def delete_lore(action: Action, lore: Lore) -> None:
    """A site takes its encounter table with it, or that would pass for one of the wild's."""
    for room in lore.rooms.all():
        action.delete(room, lore.thing)
    table = lore.encounters
    action.log(*in_secret(LoreDeleted(name=lore.name)))
    # It must not come back pinned to a hex that has gone since.
    action.delete(lore, *(each.thing for each in (lore, hex_under(lore)) if each))
    if table:
        tables.delete_table(action, table)


def _usual_start(campaign: Campaign, kind: str) -> Results:
    if kind == Lore.Kind.SEED:
        return read_across(RandomDice())
    if kind == Lore.Kind.EVENT and (clock := clock_of(campaign)):
        return in_season(clock.time.season)
    return {}
