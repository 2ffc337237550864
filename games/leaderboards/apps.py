from django.apps import AppConfig


class LeaderboardsConfig(AppConfig):
    name = "games.leaderboards"

    def ready(self) -> None:
        from games.leaderboards import receivers  # noqa: F401
