from django.apps import AppConfig
from django.utils.module_loading import import_string


class WainscotConfig(AppConfig):
    name = "wainscot"

    def ready(self) -> None:
        # By name, because the games import models, which do not exist when this module loads.
        import_string("wainscot.games.install")()
