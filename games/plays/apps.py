from django.apps import AppConfig


class PlaysConfig(AppConfig):
    name = "games.plays"

    def ready(self) -> None:
        from games.plays import receivers  # noqa: F401
