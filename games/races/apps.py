from django.apps import AppConfig


class RacesConfig(AppConfig):
    name = "games.races"

    def ready(self) -> None:
        from games.plays.contests import CONTESTS
        from games.races import receivers  # noqa: F401
        from games.races.contest import RaceContest

        CONTESTS[RaceContest.kind] = RaceContest()
