from django.apps import AppConfig


class AlertsConfig(AppConfig):
    name = "games.features.alerts"

    def ready(self) -> None:
        from games.features.alerts import sending, subscribing  # noqa: F401 (they receive signals)
