"""From a record to stored rows, through the door."""

from dataclasses import replace

from campaigns.door import Action
from sheets import characters
from sheets.files.pictures import keep_picture
from sheets.mausritter import models, rows
from sheets.mausritter.files.cards import Holdings
from sheets.mausritter.files.laying import lay_out
from sheets.mausritter.files.schema import (
    PLAIN_COLUMNS,
    CreatureRecord,
    FollowerRecord,
    MouseRecord,
)
from sheets.mausritter.holders import Holder, Member
from sheets.models import Character


def store(action: Action, record: MouseRecord) -> Member:
    """It belongs to the acting seat. The member's followers are in the record's order."""
    character = characters.create(action, record.name)
    with action.beyond_undo():
        character.status = record.status
        action.save(models.Carrier(bank_of=character))
        member = _fill(action, character, record)
        assert member.bank
        store_holdings(action, member.bank, record.bank)
        for site in record.constructions:
            action.save(models.Construction(character=character, **site.model_dump()))
        for follower in record.followers:
            store_follower(action, member, follower)
    return member


def store_follower(action: Action, leader: Member, record: FollowerRecord) -> Member:
    character = characters.create(action, record.name, leader=leader.character)
    with action.beyond_undo():
        member = _fill(action, character, record)
    member.leader = leader
    leader.followers.append(member)
    return member


def store_holdings(action: Action, holder: Holder, holdings: Holdings) -> None:
    """Fill a new and empty holder. Its cards are stored all at once, and beyond undo."""
    laid = lay_out(holdings, replace(holder.inventory, cards=()))
    cards = [models.Card(carrier_id=holder.id) for _card in laid.cards]
    for row, card in zip(cards, laid.cards, strict=True):
        rows.write_card(row, card)
    holder.carrier.pips = laid.pips
    action.save(holder.carrier, holder.thing)
    holder.now_holds(models.Card.objects.bulk_create(cards))


def cards_held(record: CreatureRecord) -> int:
    """With those in its bank and those of its followers."""
    if not isinstance(record, MouseRecord):
        return len(record.carried.cards)
    return (
        len(record.carried.cards) + len(record.bank.cards) + sum(map(cards_held, record.followers))
    )


def mouse_row(character: Character, record: CreatureRecord) -> models.Mouse:
    columns = record.model_dump(mode="json", exclude={"carried", "bank", "followers"})
    return models.Mouse(
        character=character,
        **{name: columns[name] for name in PLAIN_COLUMNS},
        **{
            f"{stat}_{part}": n
            for stat, score in columns["scores"].items()
            for part, n in score.items()
        },
        **columns["looks"],
        **columns["needs"],
    )


def _fill(action: Action, character: Character, record: CreatureRecord) -> Member:
    character.notes, character.private_notes = record.notes, record.private_notes
    character.deleted_at = record.deleted_at
    action.save(character)
    keep_picture(action, character, record.portrait)
    action.save(mouse_row(character, record))
    action.save(models.Carrier(character=character))
    member = Member(character)
    store_holdings(action, member, record.carried)
    return member
