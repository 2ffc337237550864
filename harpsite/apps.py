from django.apps import AppConfig
from django.contrib.staticfiles import apps as staticfiles
from django.utils.translation import gettext

from games.engine.words import translate_with
from harpsite import steady_clock

steady_clock.install()


class SiteConfig(AppConfig):
    name = "harpsite"
    default = True

    def ready(self) -> None:
        translate_with(gettext)


class StaticFilesConfig(staticfiles.StaticFilesConfig):
    """Leaves out what django-ninja ships beside Swagger UI, as it would slow a first start."""

    ignore_patterns = [*staticfiles.StaticFilesConfig.ignore_patterns, "*.js.map", "redoc.*"]
