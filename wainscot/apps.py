from django.apps import AppConfig
from django.contrib.staticfiles.apps import StaticFilesConfig
from django.utils.module_loading import import_string


class WainscotConfig(AppConfig):
    name = "wainscot"
    default = True

    def ready(self) -> None:
        # By name, because the games import models, which do not exist when this module loads.
        import_string("wainscot.games.install")()


class OurStaticFilesConfig(StaticFilesConfig):
    default = False
    # What our dependencies ship and we do not use. Some of it refers to files that are not there.
    ignore_patterns = [
        *StaticFilesConfig.ignore_patterns,
        *("ext", "htmax-*", "htmx-2*", "htmx-4.js", "django-htmx.js", "*-Italic.ttf"),
    ]
