"""The list of clubs, and a club's league table."""

from django.db.models import QuerySet
from django.utils.translation import gettext

from games.chunks import only_row
from games.contests.clubs.models import Club, Joining, Season
from games.core.leaderboards.reading import Ranking
from games.runtime.refusals import NotFound

LEAGUE_FIGURES = ("points", "tournaments")


def listed_clubs() -> QuerySet[Club]:
    """The largest first. A club that is joined by link is also found only by its link."""
    listed = Club.objects.filter(size__gt=0).exclude(joining=Joining.LINK).exclude(name="")
    return listed.order_by("-size", "id")


def find_season(club: Club, number: int | None) -> Season:
    """Without a number, the present one."""
    if number is None:
        return club.season
    if season := only_row(club.seasons.filter(number=number)):
        return season
    raise NotFound(gettext("There is no such season."))


def league_of(club: Club, season: Season) -> Ranking:
    """Whoever leaves the club leaves the present season's table, until they come back."""
    return Ranking(season.leaderboard_id, among=None if season.is_closed else club.member_ids())
