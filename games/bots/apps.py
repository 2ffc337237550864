from django.apps import AppConfig


class BotsConfig(AppConfig):
    name = "games.bots"
    label = "standins"  # Released databases know the app's migrations and table by this label.

    def ready(self) -> None:
        from games.bots import seating  # noqa: F401 (it receives `rematch_opened`)
