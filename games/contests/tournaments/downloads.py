"""A tournament's results as CSV, and coming tournaments as a calendar file."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import islice

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.text import slugify
from icalendar import Calendar, Event, vText

from games.contests.tournaments.models import (
    MOST_ENTRANTS,
    Plan,
    RoundPlay,
    Series,
    Tournament,
    TournamentState,
)
from games.contests.tournaments.recurring import occasion_of, starts_of
from games.contests.tournaments.reports import read_standings
from games.core.leaderboards.showing import as_csv, as_text
from games.players.models import Player

STARTS_AHEAD = 12


def results(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    numbers = range(1, tournament.round_count + 1)
    head = ["place", "name", "kind", "points", "home", "time_ms", *(f"round_{n}" for n in numbers)]

    def rows() -> Iterator[list[object]]:
        scored = RoundPlay.objects.filter(round__tournament=tournament, points__isnull=False)
        earned: dict[str, dict[int, int | None]] = defaultdict(dict)
        for key, number, points in scored.values_list("entrant__player", "round__number", "points"):
            earned[key][number] = points
        for place, player, figures in read_standings(tournament, None, 1, MOST_ENTRANTS).rows:
            totals = [figures[name] for name in ("points", "home", "time_ms")]
            by_round = [earned[player.id].get(number, 0) for number in numbers]
            yield [place, as_text(player.name), _kind(player), *totals, *by_round]

    size = tournament.entrants.count() * tournament.round_count
    name = f"{slugify(tournament.name) or 'tournament'}-{tournament.id}"
    return as_csv(request, name, head, rows(), size)


def calendar(
    request: HttpRequest,
    name: str,
    tournaments: Iterable[Tournament],
    series: Iterable[Series] = (),
) -> HttpResponse:
    """Times are in UTC, which every calendar shows on its owner's own clock."""
    events = Calendar()
    for field, value in (("prodid", "-//Harp//Tournaments//EN"), ("version", "2.0")):
        events.add(field, value)
    events.add("x-wr-calname", vText(name))  # An unknown field is not escaped otherwise.
    for each in tournaments:
        if each.starts_at:
            key, page = each.occasion or each.id, each.get_absolute_url()
            event = _event(request, each, key, each.starts_at, page)
            if each.state == TournamentState.CANCELLED:
                event.add("status", "CANCELLED")
            events.add_component(event)
    for one in series:
        for start in islice(starts_of(one, one.due_at), STARTS_AHEAD):
            page = one.club.get_absolute_url()
            events.add_component(_event(request, one, occasion_of(one, start), start, page))
    headers = {"Content-Disposition": 'attachment; filename="harp-tournaments.ics"'}
    return HttpResponse(
        events.to_ical(), content_type="text/calendar; charset=utf-8", headers=headers
    )


def _event(request: HttpRequest, plan: Plan, key: str, start: datetime, page: str) -> Event:
    event, link = Event(), request.build_absolute_uri(page)
    about = [plan.terms.category.title, plan.description, link]
    for field, value in (
        ("uid", f"{key}@{request.get_host()}"),
        ("dtstamp", timezone.now()),
        ("dtstart", start),
        ("dtend", start + plan.longest),
        ("summary", plan.title),
        ("description", "\n\n".join(filter(None, about))),
        ("url", link),
    ):
        event.add(field, value)
    return event


def _kind(player: Player) -> str:
    return "bot" if player.is_bot else "guest" if player.is_guest else "account"
