import re
from datetime import date, timedelta

from django.core.paginator import Paginator
from django.db.models import OuterRef, Subquery
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from games.chunks import only_row
from games.contests.daily.models import Attempt, Daily
from games.contests.daily.points import POINTS_FIGURES, SPANS, WIN_BONUS, Period
from games.contests.daily.sharing import result_text
from games.contests.daily.standings import Standings, read_standings
from games.contests.daily.starting import attempt_of, find_daily, today
from games.contests.daily.streaks import streak_of
from games.core.leaderboards.reading import Ranking
from games.core.leaderboards.results import PLAY_FIGURES, result_of
from games.core.leaderboards.showing import download, page_number
from games.core.pages import board_data, find_rules, live_page, page_data
from games.core.plays.models import Play
from games.core.relations.reading import circle_of
from games.engine.rules import MILLIGAN_HARP
from games.ids import ID_LENGTH
from games.players.http_auth import visitor

_DAY = timedelta(days=1)


@live_page
def day(
    request: HttpRequest, game: str = MILLIGAN_HARP.key, day: date | None = None
) -> HttpResponse:
    rules, player, now = find_rules(game), visitor(request), timezone.now()
    daily = find_daily(rules, day or now.date())
    among = circle_of(player) if player and request.GET.get("following") else None
    standings = read_standings(daily, player, page_number(request), among=among)
    # The banner and the text to share are about the whole field, whichever tab is open.
    overall = read_standings(daily, player, 1, 1) if among else standings
    is_today = daily.day == now.date()
    context = {
        "rules": rules,
        "daily": daily,
        "is_today": is_today,
        "standings": standings,
        "following": among is not None,
        "play": standings.attempt.play if standings.attempt else None,
        "result_text": result_text(daily, overall, request),
        "shared_play": _shared_play(daily, request.GET.get("result", "")),
        "overall": overall,
        "streak": streak_of(player, game, daily.day) if player else None,
        "unfinished": _unfinished(player.id, daily) if player else None,
        "data": {
            **page_data(request),
            "socket": _socket_path(
                daily, overall, has_table=not among and page_number(request) == 1
            ),
            "is_ranked": overall.page.own is not None,
            "rolls_over": day is None,
        },
    }
    return render(request, "daily/day.html", context)


def _shared_play(daily: Daily, typed: str) -> Play | None:
    """The ended attempt that a shared link names. Its id may come with a stray ending."""
    if not (play_id := re.sub(r"\W", "", typed, flags=re.ASCII)[:ID_LENGTH]):
        return None
    ended = Play.objects.filter(deal=daily.deal, ended_at__isnull=False, voided=False)
    return ended.filter(pk=play_id).first()


def _socket_path(daily: Daily, overall: Standings, *, has_table: bool) -> str:
    """Only the table that everyone shares is kept up to date."""
    path = f"/daily/{daily.pk}/page?table={int(has_table)}"
    if overall.own and overall.attempt:
        own = result_of(overall.attempt.play, first_sight_first=daily.first_sight_first)
        return f"{path}&key={own.key}"
    return path


def _unfinished(player_id: str, daily: Daily) -> Attempt | None:
    """An attempt from before midnight that is still running."""
    earlier = Attempt.objects.filter(player=player_id, daily__day=daily.day - _DAY, counts=True)
    running = earlier.filter(play__end_reason="", play__started_at__isnull=False)
    return only_row(running.select_related("daily__deal"))


@live_page
def day_csv(request: HttpRequest, game: str, day: date) -> HttpResponse:
    daily = find_daily(find_rules(game), day)
    return download(request, Ranking(daily.leaderboard_id), PLAY_FIGURES)


@live_page
def play(request: HttpRequest, game: str, day: date) -> HttpResponse:
    """The board of the visitor's attempt. Only a button opens one: a link cannot spend it."""
    rules = find_rules(game)
    daily = find_daily(rules, day)
    attempt = attempt_of(daily, visitor(request))
    if attempt is None or (attempt.play.end_reason and not attempt.play.started_at):
        return redirect(daily)
    data = {**board_data(request, rules), "play": attempt.play_id, "day": day}
    data["voided"] = attempt.play.voided
    data["first_sight"] = daily.first_sight_first and attempt.play.is_first_sight
    return render(request, "daily/play.html", {"rules": rules, "daily": daily, "data": data})


@live_page
def archive(request: HttpRequest, game: str) -> HttpResponse:
    rules, player = find_rules(game), visitor(request)
    own = Attempt.objects.filter(daily=OuterRef("pk"), player=player, counts=True)
    days = (
        Daily.objects.filter(game=game, day__lt=today())
        .select_related("deal")
        .annotate(own_home=Subquery(own.exclude(points=None).values("play__best_home")))
        .order_by("-day")
    )
    page = Paginator(days, 30).get_page(page_number(request))
    return render(request, "daily/archive.html", {"rules": rules, "days": page})


@live_page
def points(request: HttpRequest, game: str, span: str, day: date | None = None) -> HttpResponse:
    rules, period = find_rules(game), _period(span, day)
    page = Ranking(period.leaderboard_id(game)).page(page_number(request), visitor(request))
    context = {"rules": rules, "period": period, "page": page, "win_bonus": WIN_BONUS}
    if span != "all":
        later = period.last + _DAY
        context |= {"earlier": period.first - _DAY, "later": later if later <= today() else None}
    return render(request, "daily/points.html", context)


@live_page
def points_csv(request: HttpRequest, game: str, span: str, day: date | None = None) -> HttpResponse:
    return download(
        request, Ranking(_period(span, day).leaderboard_id(find_rules(game).key)), POINTS_FIGURES
    )


def _period(span: str, day: date | None) -> Period:
    if span not in SPANS or (day and day > today()):
        raise Http404
    return Period.around(span, day or today())
