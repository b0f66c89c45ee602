from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.dice import D66
from rules.mausritter.lore.lines import Listing, write_lines
from rules.mausritter.lore.pasted.reading import read_table
from rules.outcomes import Refusal
from tests.support.dice import seeded

SAMPLES = Path(__file__).with_name("samples")
PANTRY = "d6: 1–3 Crumbs / 4–5 A raisin / 6 Sugar"
BEASTS = "d4: 1 Ant / 2 Bee / 3 Cat / 4 Dog"
REACTION = "2d6: 2–3 Run / 4–9 Wait / 10–12 Charge"


def understood(text):
    listing = read_table(text).listing
    return f"{listing.formula}: " + " / ".join(f"{it.label} {it.text}" for it in listing.runs())


def sample(name):
    return (SAMPLES / f"{name}.txt").read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "table"),
    [
        (
            "wrapped-lines",
            "d4: 1 A thimble full of rainwater, with a tadpole living in it. / 2 Half a playing "
            "card. / 3 A brass key as long as a mouse, tied to a cork so that it floats. / "
            "4 A sleeping slug.",
        ),
        (
            "range-on-own-line",
            "d6: 1–3 Drizzle until dusk. / 4–5 A hard wind from the barn. / 6 Hail.",
        ),
        ("title-line", "d6: 1–3 Crumbs / 4–5 A raisin / 6 A sugar lump"),
        ("comma-faces", "d6: 1–2 Beetles / 3–4 Ants / 5 A shrew / 6 A toad"),
        ("open-ended-range", "2d6: 2–3 They run / 4–9 They wait / 10–12 They charge"),
        ("markdown-header", "d4: 1 Damp straw / 2 Candle smoke / 3 Old cheese / 4 Cat"),
        ("padded-markdown", "d4: 1 Yarrow / 2 Poppy / 3 Mint / 4 Rue"),
        (
            "markdown-list",
            "d4: 1 Gorm — takes bribes in flies / 2 Hesper — never blinks / 3 Old Wart — asleep / "
            "4 Nub — new to the job",
        ),
    ],
)
def test_a_sample_is_read_whatever_its_line_ends(name, table):
    assert understood(sample(name)) == table
    assert understood("\ufeff" + sample(name).replace("\n", " \r\n")) == table


@pytest.mark.parametrize(
    "text",
    [
        "Ant\r\n\r\n  Bee \r\n\r\nCat\r\n\r\nDog",
        "- Ant\n* Bee\n•Cat\n– Dog",
        "Beasts\n- Ant\n- Bee\n- Cat\n- Dog",
        *(f"{title}\nAnt\nBee\nCat\nDog" for title in ("# Beasts", "Beasts:", "Beasts\n", "d4")),
        *(f"{title}\nAnt\nBee\nCat\nDog" for title in ("Beasts (1d4)", "Beasts\nd4 Beast")),
        "1. Ant\n2) Bee\n(3) Cat\n4: Dog",
        "1 - Ant\n2 – Bee\n3—Cat\n4.Dog",
        "BEASTS\nAnt\nBee\nCat\nDog",
        "Beast,Roll\nAnt,1\nBee,2\nCat,3\nDog,4",
        "1Ant\n2Bee\n3Cat\n4Dog",
        "1- Ant\n2- Bee\n3- Cat\n4- Dog",
        "1. Ant\n1. Bee\n1. Cat\n1. Dog",
        "1. Ant\n2. Bee\nCat\nDog",
        "Ant\nBee\nCat\n4. Dog",
        "1. Ant\nBee\n3. Cat\n4. Dog",
        "4 Beasts\n1 Ant\n2 Bee\n3 Cat\n4 Dog",
        "Roll when they lose d6 HP.\n1 Ant\n2 Bee\n3 Cat\n4 Dog",
        "d4 Beast\n1 Ant\n2 Bee\nd4 Beast\n3 Cat\n4 Dog",
        "4 Dog\n3 Cat\n2 Bee\n1 Ant",
        "1 Ant\n3 Cat\n2 Bee\n4 Dog",
        "d4 Beast\n1 Ant 3 Cat\n2 Bee 4 Dog",
        "1 Ant 2 Bee\n3 Cat 4 Dog",
        "- Ant\n  - Bee\n  - Cat\n  - Dog",
        "1. Ant, 2. Bee, 3. Cat, 4. Dog",
        "d4\n1\n2\n3\n4\nAnt\nBee\nCat\nDog",
        "d4\t1\t2\t3\t4\nBeast\tAnt\tBee\tCat\tDog",
        "Beast\tRoll\nAnt\t1\nBee\t2\nCat\t3\nDog\t4",
        "\t1.0\tAnt\t\n\t2.0\tBee\t\n\t\t\n\t3.0\tCat\n\t4.0\tDog",
        "|d4|Beast|d4|Beast|\n|:-:|--|:-:|--|\n| 1 | Ant | 3 | Cat |\n| 2 | Bee | 4 | Dog |",
        "| Beast |\n|---|\n| Ant |\n| Bee |\n| Cat |\n| Dog |",
        "Roll | Beast\n--- | ---\n**1** | _Ant_\n2 | [Bee](bee.md)\n3 | [[cats\\|Cat]]\n4 | `Dog`",
        "```\n1\\. Ant\n2\\. <b>Bee</b>\n3\\. Cat&nbsp;\n4\\. ***Dog***\n```",
        "⚀ Ant\n⚁ Bee\n⚂\u00a0Cat\n\uff14\u3000Dog",
    ],
)
def test_the_trimmings_of_a_pasted_list_are_dropped(text):
    assert understood(text) == BEASTS


@pytest.mark.parametrize(
    "text",
    [
        "1-3 Crumbs\n4 – 5. A raisin\n6 Sugar",
        "1 to 3: Crumbs\n4 or 5: A raisin\n6+: Sugar",
        "1, 2, 3 Crumbs\n4/5 A raisin\n6 Sugar",
        "d6\n3 or less Crumbs\n4−5 A raisin\n≥6 Sugar",
        "d6\nFind\n1–3\nCrumbs\n4–5\nA raisin\n6\nSugar",
        "Roll,Find\n1-3,Crumbs\n4-5,A raisin\n6,Sugar",
        'sep=;\n"d6";"Find"\n"1-3";"Crumbs"\n"4,5";"A raisin"\n"6";"Sugar"\n;',
        'd6\tFind\n1-3\tCrumbs\n4-5\t"A\nraisin"\n6\tSugar',
        "From\tTo\tFind\n1\t3\tCrumbs\n4\t5\tA raisin\n6\t6\tSugar",
        "1-3 Crumbs\n4-5 A\nraisin\n6 Sugar",
        "1-3 Crumbs\n4-5 A rai\u00ad\nsin\n6 Sugar",
    ],
)
def test_a_range_takes_a_face_for_each_number(text):
    assert understood(text) == PANTRY


@pytest.mark.parametrize(
    "text",
    [
        "2-3 Run\n4-9 Wait\n10-12 Charge",
        "2-3 Run\n4-9 Wait\n10+ Charge",
        "Reaction\n2-3 Run\n4-9 Wait\n10 or more Charge",
        "Reaction (2d6)\n3-\tRun\n4-9\tWait\n>9\tCharge",
        "| 2D6 | Reaction |\n|---|---|\n| ≤3 | Run |\n| 4-9 | Wait |\n| 10+ | Charge |",
        "2d6\n3- Run\n4-9 Wait\n10+ Charge",
        "2d6\n" + "Run\n" * 2 + "Wait\n" * 6 + "Charge\n" * 3,
    ],
)
def test_a_bell_curve_keeps_its_dice(text):
    assert understood(text) == REACTION


@pytest.mark.parametrize(
    ("text", "table"),
    [
        ("3-10 Low\n11-18 High", "3d6: 3–10 Low / 11–18 High"),
        ("4d4\n4-9 A\n10-16 B", "4d4: 4–9 A / 10–16 B"),
        ("01-95 Rain\n96-00 Frogs", "d100: 1–95 Rain / 96–100 Frogs"),
        ("d%\n01-99 Rain\n00 Frogs", "d100: 1–99 Rain / 100 Frogs"),
        ("00-49 Rain\n50-99 Sun", "d100: 1–49 Rain / 50–99 Sun / 100 Rain"),
        ("d10\n1-9 Rain\n0 Frogs", "d10: 1–9 Rain / 10 Frogs"),
        ("11-26 Rain\n31-66 Sun", "d66: 11–26 Rain / 31–66 Sun"),
        ("1,3 Odd\n2,4 Even", "d4: 1 Odd / 2 Even / 3 Odd / 4 Even"),
        ("1\tRat\t3 hp\n2\tBat\t4 hp", "d2: 1 Rat — 3 hp / 2 Bat — 4 hp"),
        ('1\t"Help!" he cries\n2\t"Go"', 'd2: 1 "Help!" he cries / 2 "Go"'),
        ("1 - Owl\n2 - 4 rats\n3 - Cat", "d3: 1 Owl / 2 4 rats / 3 Cat"),
        ("1\n2 rats\n2\n3 Bats", "d2: 1 2 rats / 2 3 Bats"),
        ("1. Owl\n2. Cat\nd6 rats", "d3: 1 Owl / 2 Cat / 3 d6 rats"),
        ("1 Owl\n2 rats\n3 Cat", "d3: 1 Owl / 2 rats / 3 Cat"),
        ("1 A nest of\n2 rats.\n2 A slug.", "d2: 1 A nest of 2 rats. / 2 A slug."),
        ("1 A slug.\n2 A nest of\n3 rats.", "d2: 1 A slug. / 2 A nest of 3 rats."),
        ("1 A bag of\n20 Pips.\n2 A slug.", "d2: 1 A bag of 20 Pips. / 2 A slug."),
        ("1 Take\n1-3 damage\n2 Rest", "d2: 1 Take 1-3 damage / 2 Rest"),
        ("1. Sees\nOld Wart\n2. Meets\nNub", "d2: 1 Sees Old Wart / 2 Meets Nub"),
        ("1 A three-\nlegged ﬂy\n2 2*3*4", "d2: 1 A three-legged fly / 2 2*3*4"),
        ("- An owl in\n  a tree\n- A cat", "d2: 1 An owl in a tree / 2 A cat"),
        ("An owl in\na tree.\nA cat.", "d2: 1 An owl in a tree. / 2 A cat."),
        ("Talk\nIt is.\nA.\nB.\nC.", "d4: 1 It is. / 2 A. / 3 B. / 4 C."),
        (
            "d2\n1 A key\n2 A letter that is addressed to old\nMother Goose",
            "d2: 1 A key / 2 A letter that is addressed to old Mother Goose",
        ),
        ("1 ねずみ\n2 Мышка", "d2: 1 ねずみ / 2 Мышка"),
    ],
)
def test_faces_are_told_from_the_words_beside_them(text, table):
    assert understood(text) == table


@pytest.mark.parametrize(
    "text",
    [
        "d66 Trinket\n" + "\n".join(f"{face} No. {face}" for face in D66),
        "\n".join(f"{face}\tNo. {face}" for face in D66),
        "d66\n" + "\n".join(f"No. {face}" for face in D66),
        "d6\td6\tTrinket\n" + "\n".join(f"{n // 10}\t{n % 10}\tNo. {n}" for n in D66),
        "\n".join(f"{n // 10}-{n % 10} No. {n}" for n in D66),
        "\n".join(f"{n}\tNo. {n}\t{n + 30}\tNo. {n + 30}" for n in D66[:18]),
        "d66\t1\t2\t3\t4\t5\t6\n"
        + "\n".join("\t".join([t, *(f"No. {t}{u}" for u in "123456")]) for t in "123456"),
    ],
)
def test_a_d66_has_36_entries_labelled_by_tens_and_units(text):
    assert understood(text) == "d66: " + " / ".join(f"{face} No. {face}" for face in D66)


@pytest.mark.parametrize(
    "lines",
    [
        ["3 rats", "2d6 ants", "1.5 inches of water", "-1 to saves", "50p", "12"],
        ["An owl", "2 rats", "3 bats", "A cat"],
        ["2-8 rats", "An owl"],
        ["d6 ants", "2 rats", "3 bats"],
        ["d4 Rats", "d6 Bats", "An owl"],
        ["An owl", "d4 rats", "A", "B", "C", "D"],
        ["1/2 a loaf", "1,000 ants", "6-legged beetle"],
        ["1 rat", "An owl", "3 bats", "A cat"],
    ],
)
def test_a_number_that_is_part_of_an_entry_stays(lines):
    assert read_table("\n".join(lines))[:2] == (Listing(lines), [])


@pytest.mark.parametrize("between", [" ", "\t"])
def test_columns_are_one_list_when_their_numbers_have_full_stops(between):
    text = "1. Ash|4. Dill\n2. Birch|5. Elm\n3. Cob|6. Fig".replace("|", between)
    assert understood(text) == "d6: 1 Ash / 2 Birch / 3 Cob / 4 Dill / 5 Elm / 6 Fig"


def test_an_indented_bullet_belongs_to_the_entry_above():
    text = "- Rats\n  - (hungry)\n- Bats\n\t- (asleep)\n- Owl"
    assert understood(text) == "d3: 1 Rats (hungry) / 2 Bats (asleep) / 3 Owl"


def test_a_first_line_that_is_the_tables_name_is_its_title():
    beasts = ["Ant", "Bee", "Cat", "Dog"]
    titled = "\n".join(["Barn beasts", *beasts])
    assert read_table(titled, name="Barn Beasts")[:2] == (Listing(beasts), ["Barn beasts"])
    assert read_table("\n".join(beasts), name="Ant")[:2] == (Listing(beasts), [])


def test_what_stood_above_the_entries_is_told():
    assert read_table(sample("title-line")).heading == ["Pantry finds", "d6 Find"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (sample("gap-in-ranges"), "d6 table has no entry for 5"),
        ("2d6\n2-6. Rats\n9-12. Bats", "2d6 table has no entry for 7–8"),
        ("d6\n1 Ant\n2 Bee\n3 Cat\n4 Dog", "d6 table has no entry for 5–6"),
        ("2 Ant\n3 Bee\n4 Cat\n5 Dog", "no entry for 1"),
        ("1 Ant\n2 Bee\n4 d6 rats", "no entry for 3"),
        ("1 Ant\n2 A bee in\na jar\n4 Dog", "no entry for 3"),
        ("11 Ant\n12 Bee\n21 Cat\n22-66 Dog", "d66 table has no entry for 13–16"),
        ("1-3 Ant\n3-5 Bee\n6 Cat", "two entries for 3: “1-3 Ant” and “3-5 Bee”"),
        ("1 Ant\n2 Bee\n2 Cat\n3 Dog", "two entries for 2"),
        ("d2 A\n1 Ant\n2 Bee\n\nd2 B\n1 Cat\n2 Dog", "has no number|two entries for 1"),
        ("d4\n1-2 Ant\n3-6 Bee", "d4 cannot give 6"),
        ("2d6\n2-12. Rats\nBats", "“Bats” has no number"),
        ("1 Ant\n2 Bee\n\nFrom the barn", "“From the barn” has no number"),
        ("2-6. Rats\n7.\n8-12. Bats", "no entry beside “7.”"),
        ("6-\tMiss\n7-9\tHalf\n10+\tHit", "Put the dice on the first line"),
        ("1-3 Ant\n4-6 Bee\n7+ Cat", "Put the dice on the first line"),
        ("d6 Beasts\nAnt\nBee\nCat", "says d6, which takes 6 entries, but 3 follow"),
        ("# A\nAnt\nBee\n# B\nCat", "“B” begins another table"),
        ("3-Jan\tCrumbs\n5-Apr\tA raisin\n6\tSugar", "made a date of the range in “3-Jan"),
        ("1\n2\n3\n4", "no entry beside “1”"),
        ("1 Ant\n2 Bee\n27\n3 Cat\n4 Dog", "“27” looks like a page number"),
        ("1. Ant\n2. Bee\nPage 12\n3. Cat", "“Page 12” looks like a page number"),
        ("1. Ant\n2. Bee\n* Reroll in winter", "“Reroll in winter” has no number"),
        ("Rats", "at least two entries"),
        ("", "at least two entries"),
        ("5-3. Rats\n6. Bats", "5-3 runs backwards"),
        ("1-100 Rats\nBats", "at most 100 faces"),
        pytest.param("Rats\n" * 30_000, "at most 100 faces", id="endless"),
        pytest.param("Rats\n" + "a" * 401, "over 400 characters", id="long"),
    ],
)
def test_a_list_that_cannot_be_a_table_is_refused_by_name(text, reason):
    with pytest.raises(Refusal, match=reason):
        read_table(text)


WORDS = st.lists(st.sampled_from([*"123-–.|:),+•", "a", "The", "d6", "1.", "2."]), min_size=1)
ENTRIES = st.tuples(WORDS, st.sampled_from(["", " "])).map(lambda it: it[1].join(it[0]))


@seeded(300)
@given(st.lists(ENTRIES, min_size=2) | st.lists(ENTRIES, min_size=36, max_size=36))
def test_editing_a_table_without_touching_it_changes_nothing(entries):
    for listing in (Listing(entries), Listing(entries, dice=2)):
        if listing.fits_its_dice:
            assert read_table(write_lines(listing)).listing == listing


PIECES = [
    *'\n\n\n\t ,;|-+."#*0123',
    "6",
    "11",
    "66",
    "100",
    "d6",
    "2d6",
    "d66",
    "Ant",
    "bee",
    "---",
]


@seeded(1000)
@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join) | st.text())
def test_any_text_is_a_table_that_can_be_rolled_or_is_refused(text):
    with suppress(Refusal):
        listing = read_table(text).listing
        assert listing.fits_its_dice
        assert all(listing.entries)
