"""A name in Hebrew must not reorder the words and numbers beside it, on any page or in the log."""

import re
from html.parser import HTMLParser

from django.apps import apps
from django.db.models import Value
from django.db.models.functions import Concat

from tests.support.routes.route import NEVER, in_every_game
from tests.support.stored import rolled_back

HEBREW = "עכבר"


class Neighbours(HTMLParser):
    """Finds text in which the name has company. An element is an isolate of its own."""

    def __init__(self):
        super().__init__()
        self.found = set()

    def handle_data(self, text):
        loose = re.sub("\u2068[^\u2069]*\u2069", "", text)
        if re.search(f"{HEBREW}[\\W\\s]*(\\d|{HEBREW})", loose):
            self.found.add(" ".join(text.split()))


@in_every_game
def test_a_right_to_left_name_is_isolated_wherever_it_is_shown(world):
    for model in apps.get_models():
        for name in {"name", "title"} & {field.name for field in model._meta.fields}:
            model.objects.update(**{name: Concat(name, Value(f" {HEBREW}"))})
    reader = Neighbours()
    for route in world.routes:
        args = world.args(route)
        replies = [world.gm.get(route.name, *args)]
        if route.post != NEVER:
            with rolled_back():
                world.clear_the_way(route)
                replies += [world.gm.get(route.name, *args), world.perform(route)]
        for reply in replies:
            if reply["Content-Type"].startswith("text/html"):
                reader.feed(reply.text)
    assert reader.found == set()
