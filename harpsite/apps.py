from django.apps import AppConfig
from django.utils.translation import gettext

from games.engine.words import translate_with


class SiteConfig(AppConfig):
    name = "harpsite"

    def ready(self) -> None:
        translate_with(gettext)
