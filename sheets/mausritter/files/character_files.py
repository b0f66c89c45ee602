"""Mausritter's share of character files."""

from typing import Any

from django.utils.translation import gettext as _

from campaigns.live.regions import Audience
from rules.mausritter.mouse import Calling
from rules.mausritter.slots import Place
from rules.outcomes import Refusal
from sheets.files.characters.reading import CharacterFiles
from sheets.files.records import validated
from sheets.mausritter.files.arrival import MouseArrival
from sheets.mausritter.files.describing import describe
from sheets.mausritter.files.remarks import Remarks
from sheets.mausritter.files.schema import CreatureRecord, MouseRecord
from sheets.mausritter.files.storing import cards_held
from sheets.mausritter.files.tools import brightsdays, chippolot, foundry, yar0d
from sheets.mausritter.files.tools.adapting import as_follower, as_mouse
from sheets.mausritter.files.tools.found import Found, FoundCard, Sort, Written
from sheets.mausritter.files.tools.loose import Loose
from sheets.mausritter.models import MOST_CARDS, MOST_CARDS_IN_ALL
from sheets.mausritter.party import Party
from sheets.models import MOST_FOLLOWERS, Character

_TOOLS = (yar0d, brightsdays, chippolot, foundry)


def _describe(character: Character, audience: Audience) -> MouseRecord:
    return describe(Party(character.campaign).members[character.slug], audience)


def _read_ours(parsed: Any) -> MouseArrival:
    record = validated(MouseRecord, parsed, at="character")
    if cards_held(record) > MOST_CARDS_IN_ALL:
        raise _too_many(MOST_CARDS_IN_ALL)
    arrival = MouseArrival("Wainscot", _found_in(record), record)
    for each in (record, *record.followers):
        arrival.admit(each, Remarks())
    return arrival


def _read_theirs(parsed: Any) -> MouseArrival | None:
    tool = next((tool for tool in _TOOLS if tool.recognises(Loose(parsed))), None)
    if tool is None:
        return None
    top = Loose(parsed)
    found: Found = tool.read(top)
    _check_limits(found)
    for path, value in top.unread.items():
        found.asides[_("Not understood, at %(path)s") % {"path": path}] = value
    mouse = as_mouse(found, remarks := Remarks())
    arrival = MouseArrival(tool.NAME, found, mouse, unread=top.unread)
    arrival.admit(mouse, remarks)
    for each in found.followers:
        mouse.followers.append(follower := as_follower(each, remarks := Remarks()))
        arrival.admit(follower, remarks)
    if found.calling is Calling.HIRELING:
        follower = as_follower(found, remarks := Remarks())
        arrival.as_follower = MouseArrival(tool.NAME, found, follower)
        arrival.as_follower.admit(follower, remarks)
    return arrival


def _check_limits(found: Found) -> None:
    cards = sum(len(each.cards) for each in (found, *found.followers))
    if cards > MOST_CARDS or len(found.followers) > MOST_FOLLOWERS:
        raise _too_many(MOST_CARDS)


def _too_many(cards: int) -> Refusal:
    message = _("One file can hold %(followers)s followers and %(cards)s cards at most.")
    return Refusal(message % {"followers": MOST_FOLLOWERS, "cards": f"{cards:,}"})


def _found_in(record: CreatureRecord) -> Found:
    """Our own file in the other tools' terms, so that all are summarised alike."""
    found = Found(
        name=record.name,
        scores={stat: Written(s.current, s.maximum) for stat, s in record.scores.items()},
        background=record.background,
        level=record.level,
        xp=record.xp,
        pips=record.carried.pips,
        cards=[FoundCard(c.name, Sort.of(c.face()), c.at, c.marked) for c in record.carried.cards],
        calling=record.calling,
    )
    if isinstance(record, MouseRecord):
        banked = record.bank.cards
        found.cards += [FoundCard(c.name, Sort.of(c.face()), Place.BANK, c.marked) for c in banked]
        found.bank_pips = record.bank.pips
        found.followers = [_found_in(each) for each in record.followers]
    return found


FILES = CharacterFiles(
    "mausritter",
    "mausritter/pages/import.html",
    "mausritter/import/preview.html",
    _describe,
    _read_ours,
    _read_theirs,
    yar0d.unwrap,
)
