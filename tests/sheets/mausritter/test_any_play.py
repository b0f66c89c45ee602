from hypothesis import given
from hypothesis import strategies as st

from rules.mausritter.slots import Place
from sheets.mausritter.models import Card
from tests.reading import saved
from tests.rules.mausritter.builders import chalk
from tests.rules.mausritter.legality import assert_legal
from tests.rules.seeded import seeded
from tests.stored import SHEETS, last_entry, rolled_back, rows

STEP = st.fixed_dictionaries(
    {
        "verb": st.sampled_from(
            ["move"] * 3 + ["give"] * 3 + ["turn", "mark", "discard", "gain", "pips"]
        ),
        "card": st.integers(0, 30),
        "holder": st.integers(0, 3),
        "at": st.sampled_from(["", "", *Place]),
        "key": st.sampled_from(["spear", "light-armour", "treasure-4", "treasure-6", "hungry"]),
        "pips": st.sampled_from([0, 251, 800, 5000]),
    }
)


def items():
    return set(Card.objects.exclude(kind="purse").values_list("pk", flat=True))


def play(table, holders, verb, card, holder, at, key, pips):
    """Returns the change in the number of cards, if the step is allowed."""
    every = list(Card.objects.order_by("pk").values_list("carrier", "pk"))
    carrier, pk = every[card % len(every)]
    on_card, other = (table.slug, carrier, pk), holders[holder]
    route, args, data, change = {
        "move": ("move", on_card, {"to": carrier, "at": at}, 0),
        "give": ("move", on_card, {"to": other, "at": at}, 0),
        "turn": ("turn", on_card, {}, 0),
        "mark": ("mark", on_card, {"dots": 1}, 0),
        "discard": ("discard", on_card, {}, -1),
        "gain": ("catalogue", [table.slug], {"to": other, "key": key}, 1),
        "pips": ("pips", [table.slug, other], {"pips": pips}, 0),
    }[verb]
    reply = table.gm.post(f"mausritter:{route}", *args, **data)
    assert reply.status_code in (200, 422)
    return change if reply.status_code == 200 else 0


def test_no_card_is_lost_doubled_or_overlapping_and_undo_restores_all(table, gm, player, sorrel):
    crowded = chalk(but=("pack-1", "pack-4", "body-1", "body-2", "off-paw"))
    crowded |= {"pack-1": "spear *", "body-1": "heavy-armour"}
    table.add_mouse(player, "Dock", crowded, level=2, follower={"main-paw": "bow"})
    holders, start, first = list(table.party.holders), rows(SHEETS), last_entry()

    @seeded(15)
    @given(st.lists(STEP, min_size=6, max_size=14))
    def any_play(steps):
        with rolled_back():
            for step in steps:
                before = items()
                change = play(table, holders, **step)
                after = items()
                assert (len(after - before), len(before - after)) == (change == 1, change == -1)
                for holder in table.party.holders.values():
                    assert_legal(holder.inventory)
            for entry in table.campaign.entries.filter(pk__gt=first.pk).order_by("-pk"):
                if entry.changes:
                    saved(gm.post("undo", table.slug, entry.pk))
            assert rows(SHEETS) == start

    any_play()
