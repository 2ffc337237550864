from django.apps import AppConfig


class LaddersConfig(AppConfig):
    name = "games.ladders"

    def ready(self) -> None:
        from games.ladders import receivers  # noqa: F401
