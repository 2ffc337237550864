from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "games.contests.tournaments"

    def ready(self) -> None:
        from games.contests.tournaments import entering  # noqa: F401 (it receives `left_club`)
