from django.core.paginator import Paginator
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from games.daily.models import PLAY_KIND as DAILY
from games.daily.starting import today
from games.leaderboards.showing import page_number
from games.players.http_auth import visitor
from games.players.models import Player
from games.plays.models import Play
from games.plays.page_data import live_page
from games.profiles.charts import calendar
from games.profiles.statistics import summaries
from games.ratings.history import rivalries
from games.standins.challenges import challenges_to

PLAYS_A_PAGE = 20


@live_page
def profile(request: HttpRequest, name: str) -> HttpResponse:
    player, reader = get_object_or_404(Player, username__iexact=name), visitor(request)
    is_own = reader == player
    plays = _history(player, is_own).select_related("deal", "seat__race", "rating_change")
    context = {
        "player": player,
        "is_own": is_own,
        "summaries": summaries(player, today()),
        "calendar": calendar(player, today()),
        "rivalries": rivalries(player, first=reader),
        "challenges": challenges_to(player.plays.all(), most=8) if is_own else [],
        "plays": Paginator(plays, PLAYS_A_PAGE).get_page(page_number(request)),
    }
    return render(request, "profiles/profile.html", context)


def _history(player: Player, is_own: bool) -> QuerySet[Play]:
    """A play's link opens it, so others are given only those that were public anyway."""
    plays = player.plays.filter(seq__gt=0).order_by("-created_at")
    if is_own:
        return plays
    public = Q(kind=DAILY)
    if player.listed:
        public |= Q(listed_at__isnull=False) | Q(seat__race__listed=True) & ~Q(end_reason="")
    return plays.filter(public)
