from django.apps import AppConfig


class StandinsConfig(AppConfig):
    name = "games.standins"

    def ready(self) -> None:
        from games.standins import receivers  # noqa: F401
