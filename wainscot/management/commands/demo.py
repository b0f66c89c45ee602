from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from campaigns import registry
from campaigns.lifecycle import start_sample
from campaigns.models import Role
from campaigns.tokens import new_token
from wainscot.management import DJANGO_OPTIONS
from wainscot.management.printed_links import add_link_port, printable_link
from wainscot.serving import housekeeping


class Command(BaseCommand):
    help = "Make a lived-in sample campaign, and print links to its GM's seat and a player's."
    suppressed_base_arguments = DJANGO_OPTIONS

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_link_port(parser)
        parser.add_argument(
            "--game",
            choices=list(registry.games),
            default=registry.default_game().key,
            help="the game that it plays (default: %(default)s)",
        )

    def handle(self, *, port: int, game: str, **options: Any) -> None:
        housekeeping.migrate()
        gm = start_sample(browser=new_token(), game=registry.games[game])
        # That browser was made up, so remove it: the links are the only way in.
        gm.devices.all().delete()
        player = gm.campaign.seats.filter(role=Role.PLAYER).earliest("pk")
        self.stdout.write(f"{gm.campaign.name} is ready. With Wainscot running, open:")
        self.stdout.write(f"  as the GM                          {printable_link(gm, port)}")
        self.stdout.write(f"  as a player, in a private window   {printable_link(player, port)}")
