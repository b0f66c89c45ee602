from campaigns import door
from exchange.mausritter.describing import describe
from exchange.mausritter.schema import MouseRecord
from exchange.mausritter.storing import store


def stored(table, person, record):
    slug = door.perform(person.seat, lambda action: store(action, record).character.slug).leads_to
    return table.member(slug)


def test_a_stored_record_is_described_as_it_was(table, player, rich, hob):
    record = describe(table.again(rich))
    copy = stored(table, player, MouseRecord.model_validate_json(record.model_dump_json()))
    assert describe(copy) == record
    assert [card.name for card in copy.followers[0].inventory.cards] == ["Sword"]
