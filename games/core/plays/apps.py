from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class PlaysConfig(AppConfig):
    name = "games.core.plays"

    def ready(self) -> None:
        autodiscover_modules("contest")
