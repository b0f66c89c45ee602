from itertools import product

from rules.mausritter.lore.lines import Listing, write_lines
from tests.support.dice import scripted


def test_repeats_are_written_as_a_range():
    assert write_lines(Listing(["Rats", "Rats", "2-4 bats"])) == "1–2. Rats\n3. 2-4 bats"


def test_a_d66_gives_each_of_its_entries_for_one_pair_of_faces():
    listing, met = Listing([str(n) for n in range(36)], dice=2), []
    for faces in product(range(1, 7), repeat=2):
        with scripted(*faces) as dice:
            met.append(listing.at(listing.total(listing.throw(dice, "Trinkets"))))
    assert met == listing.entries
    assert (listing.formula, listing.fits_its_dice) == ("d66", True)


def test_one_die_keeps_its_faces_however_many_they_are():
    assert Listing(["Ant"] * 36).formula == "d36"
    assert Listing(["Ant"] * 66).totals == range(1, 67)
    assert Listing(["Ant"] * 66).formula == "1–66"
