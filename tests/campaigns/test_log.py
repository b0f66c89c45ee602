import re

from campaigns import chat, door
from tests.support.stored import last_entry


def chatter(person, count):
    seat = person.seat
    for number in range(count):
        door.perform(seat, lambda action, n=number: chat.say(action, f"line-{n}"))


def pages(person, slug):
    """The log's first page, then each that "Show earlier" leads to."""
    page = person.open("party", slug).text
    yield page
    while earlier := re.search(r'hx-get="([^"]*/log/before/[^"]*)"', page):
        page = person.client.get(earlier[1]).text
        yield page


def test_it_pages_back_to_the_start_with_nothing_twice(table, gm):
    chatter(gm, 85)
    found = list(pages(gm, table.slug))
    numbers = [[int(n) for n in re.findall(r"line-(\d+)", page)] for page in found]
    assert numbers == [list(range(45, 85)), list(range(5, 45)), list(range(5))]
    assert "begins." in found[-1]


def test_a_runs_moves_share_a_fold_and_a_gift_does_not(table, player, sorrel, burr):
    player.post("mausritter:move", *table.card(sorrel, "pack-2"), to=sorrel.id, at="pack-6")
    assert last_entry().fold == f"moves:{sorrel.id}"
    player.post("mausritter:move", *table.card(sorrel, "pack-6"), to=burr.id)
    assert last_entry().fold == ""


def test_secrets_reach_only_their_author_and_the_gm(table, gm, player, fellow, sorrel, burr):
    slug = sorrel.character.slug

    def whisper():
        player.post("say", table.slug, text="marker-chat", secret="on")
        player.post("say", table.slug, text="/roll d6 marker-roll", secret="on")
        gm.post("say", table.slug, text="marker-gm", secret="on")

    def markers(person):
        headers = {"Wainscot-Regions": f"sheet:{slug} party roster", "Wainscot-Since": "0"}
        replies = [
            person.open("home"),
            person.open("sheet", slug),
            person.open("roster", table.slug),
            person.open("table", table.slug),
            person.catch_up(table.slug, f"sheet:{slug}", "party", "roster"),
            person.client.post(f"/c/{table.slug}/say/", {"text": "d6"}, headers=headers),
            person.get("mausritter:more", slug),
        ]
        seen = "".join([*(reply.text for reply in replies), *pages(person, table.slug)])
        return set(re.findall(r"marker-(\w+)", seen))

    whisper()
    chatter(gm, 45)
    whisper()
    secret = last_entry()
    player.post("notes", slug, part="private_notes", text="marker-note")
    assert markers(gm) == {"chat", "roll", "gm", "note"}
    assert markers(player) == {"chat", "roll", "note"}
    assert markers(fellow) == set()
    assert fellow.post("undo", table.slug, secret.pk).status_code == 404
