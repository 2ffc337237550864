"""Tournaments that a schedule makes: a club's series, and the site's own."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import partial
from itertools import count, islice
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext

from games.contests.clubs.membership import organising
from games.contests.clubs.models import Club
from games.contests.tournaments.changes import changing
from games.contests.tournaments.closing import cancel
from games.contests.tournaments.creating import (
    FURTHEST_AHEAD,
    create_tournament,
    plan_from,
    require_good_start,
)
from games.contests.tournaments.models import Series, Tournament, TournamentState
from games.contests.tournaments.schemas import SeriesCorrectionIn, SeriesIn
from games.core.terms.presets import SITE_TOURNAMENT
from games.core.terms.values import Terms
from games.players.models import Player
from games.players.names import clean_description, clean_title
from games.runtime.live.housekeeping import Guard
from games.runtime.refusals import NotFound, Refusal

MOST_SERIES = 10

_guard = Guard()


def starts_of(series: Series, after: datetime) -> Iterator[datetime]:
    """Its starts, without end. An hour that comes twice in a night is taken the first time."""
    passed = max(0, (after.date() - series.first_day).days // series.every_days - 1)
    for number in count(passed):
        day = series.first_day + timedelta(days=number * series.every_days)
        if (start := _on_the_wall(series, day).astimezone(UTC)) > after:
            yield start


def occasion_of(series: Series, start: datetime) -> str:
    return f"{series.id}:{start:%Y%m%dT%H%M}"


def add_series(club_id: str, organiser: Player, wanted: SeriesIn) -> Series:
    with organising(club_id, organiser) as club:
        if club.series.count() >= MOST_SERIES:
            message = gettext("A club can have at most %(most)s recurring tournaments.")
            raise Refusal(409, "list_full", message % {"most": MOST_SERIES})
        series = Series(**plan_from(wanted, organiser), club=club, organiser=organiser)
        _set_times(series, wanted.first, wanted.every_days)
        _make_next(series, timezone.now())
    return series


def correct_series(
    club_id: str, organiser: Player, series_id: str, wanted: SeriesCorrectionIn
) -> Series:
    """Its next tournament changes with it, and keeps its entrants."""
    with organising(club_id, organiser) as club:
        series, now = _find_series(club, series_id), timezone.now()
        series.name, series.organiser = clean_title(wanted.name), organiser
        series.description = clean_description(wanted.description)
        _set_times(series, wanted.first, wanted.every_days)
        series.due_at = start = next(starts_of(series, now))
        series.save()
        others = Tournament.objects.filter(occasion=(occasion := occasion_of(series, start)))
        waiting = series.tournaments.filter(state=TournamentState.WAITING)
        if coming := waiting.order_by("-starts_at").first():
            others.exclude(pk=coming.pk).update(occasion=None)
            with changing(coming.id) as change:
                if (tournament := change.tournament).state == TournamentState.WAITING:
                    tournament.name, tournament.description = series.name, series.description
                    tournament.organiser, tournament.occasion = organiser, occasion
                    change.move_start(start)
                    return series
        if not others.exists():
            _make_next(series, now)
    return series


def _find_series(club: Club, series_id: str) -> Series:
    if series := club.series.select_for_update(no_key=True).filter(pk=series_id).first():
        return series
    raise NotFound(gettext("There is no such recurring tournament."))


def _set_times(series: Series, first: datetime, every_days: int) -> None:
    if first.tzinfo:
        message = gettext("Give the time on the club's own clock, with no offset.")
        raise Refusal(422, "bad_start", message)
    series.zone, series.every_days = series.club.zone, every_days
    series.first_day, series.time = first.date(), first.time().replace(second=0, microsecond=0)
    require_good_start(_on_the_wall(series, series.first_day))
    _require_real_hours(series)


def end_series(club_id: str, organiser: Player, series_id: str) -> Series:
    """Its next tournament goes with it, unless that has started."""
    with organising(club_id, organiser) as club:
        series = _find_series(club, series_id)
        for coming in series.tournaments.filter(state=TournamentState.WAITING):
            with changing(coming.id) as change:
                if change.tournament.state == TournamentState.WAITING:
                    cancel(change, timezone.now())
        club.series.filter(pk=series_id).delete()
    return series


def continue_series(now: datetime) -> None:
    """Make each series' next tournament as its last one starts. Housekeeping calls this."""
    for series_id in list(Series.objects.filter(due_at__lte=now).values_list("pk", flat=True)):
        _guard.run(series_id, partial(_continue, series_id, now), now)


@transaction.atomic
def _continue(series_id: str, now: datetime) -> None:
    due = Series.objects.filter(pk=series_id, due_at__lte=now)
    if series := due.select_for_update(no_key=True).first():
        _make_next(series, now)


def plan_the_sites_own(now: datetime) -> None:
    """Make the site's next tournament, if no process has. Housekeeping calls this."""
    if not (period := settings.TOURNAMENT_EVERY * 60):
        return
    slot = int(now.timestamp()) // period + 1
    starts_at = datetime.fromtimestamp(slot * period, UTC)
    if Tournament.objects.filter(occasion=(occasion := f"site:{starts_at:%Y%m%dT%H%M}")).exists():
        return
    game = settings.TOURNAMENT_GAMES[slot % len(settings.TOURNAMENT_GAMES)]
    terms = Terms(game=game, length="sprint", **SITE_TOURNAMENT)
    plan = {**Tournament.columns_for(terms), "game_key": game, "listed": True}
    plan |= {"round_count": settings.TOURNAMENT_ROUNDS, "pause": 30}
    with suppress(IntegrityError):
        create_tournament(plan, starts_at, occasion=occasion)


def _on_the_wall(series: Series, day: date) -> datetime:
    return datetime.combine(day, series.time, ZoneInfo(series.zone))


def _require_real_hours(series: Series) -> None:
    """Clocks skip an hour in spring. A year of starts shows whether one would fall into it."""
    first = _on_the_wall(series, series.first_day).astimezone(UTC)
    starts = starts_of(series, first - timedelta(seconds=1))
    for start in islice(starts, FURTHEST_AHEAD.days // series.every_days + 2):
        if (local := start.astimezone(ZoneInfo(series.zone))).time() != series.time:
            message = gettext("The clocks skip %(time)s on %(day)s. Choose another time.")
            facts = {"time": f"{series.time:%H:%M}", "day": date_format(local, gettext("j F Y"))}
            raise Refusal(422, "bad_start", message % facts)


def _make_next(series: Series, now: datetime) -> None:
    if not (organisers := series.club.organisers()):
        series.delete()  # Nobody is left to answer for it.
        return
    series.due_at = start = next(starts_of(series, now))
    series.save()
    create_tournament(
        series.plan,
        start,
        club=series.club,
        series=series,
        organiser=series.organiser if series.organiser in organisers else None,
        occasion=occasion_of(series, start),
    )
