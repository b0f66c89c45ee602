import os
from typing import Any

from django.conf import settings
from django.core.management import CommandError, call_command
from django.core.management.commands.runserver import Command as RunserverCommand
from django.dispatch import receiver
from django.utils.autoreload import BaseReloader, autoreload_started


@receiver(autoreload_started)
def _watch_templates(sender: BaseReloader, **kwargs: Any) -> None:
    """Macros and regions' HTML are cached, so a changed template needs a restart too."""
    sender.watch_dir(settings.ASSETS / "templates", "**/*")


class Command(RunserverCommand):
    """Django's own development server has no sockets, so its reloader runs `serve` instead."""

    addr: str
    port: str

    help = "Run the table with DEBUG on, and restart it when the code or a template changes."

    def inner_run(self, *args: Any, **options: Any) -> None:
        try:
            call_command("serve", host=self.addr, port=int(self.port), workers=1)
        except CommandError as error:
            self.stderr.write(str(error))
            # This is the reloader's thread, where sys.exit would leave the process running.
            os._exit(1)
