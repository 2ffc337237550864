"""Tournaments as calendar files, by RFC 5545. Their times are in UTC."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from itertools import islice
from uuid import NAMESPACE_URL, uuid5

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from icalendar import Calendar, Component, Event, Timezone, vDuration, vText

from games.contests.tournaments.models import Series, Tournament, TournamentState
from games.contests.tournaments.recurring import occasion_of, starts_of

STARTS_AHEAD = 12
MOST_OF_A_STATE = 100


def single(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    """It has no name, as Outlook would then make a new calendar for the one event."""
    return _file(Calendar(), _events(request, [tournament]))


def feed(
    request: HttpRequest,
    name: str,
    tournaments: QuerySet[Tournament],
    series: Iterable[Series] = (),
) -> HttpResponse:
    """Past and cancelled ones stay in it, as a subscriber's calendar deletes what is missing."""
    calendar, dated = Calendar(), tournaments.filter(starts_at__isnull=False)
    calendar.add("name", name)
    calendar.add("x-wr-calname", vText(name))  # An unknown field is not escaped otherwise.
    calendar.add("refresh-interval", vDuration(timedelta(hours=1)), {"value": "DURATION"})
    events = []
    for state in TournamentState:
        nearest = "starts_at" if state == TournamentState.WAITING else "-starts_at"
        events += _events(request, dated.filter(state=state).order_by(nearest)[:MOST_OF_A_STATE])
    for one in series:
        page = one.club.get_absolute_url()
        for start in islice(starts_of(one, one.due_at), STARTS_AHEAD):
            events.append(_event(request, one, occasion_of(one, start), start, page))
    return _file(calendar, events)


def _events(request: HttpRequest, tournaments: Iterable[Tournament]) -> list[Event]:
    # One that a series made takes the place of the event that the series had listed for it.
    return [
        _event(request, each, key, each.starts_at, each.get_absolute_url())
        for each in tournaments
        if each.starts_at and (key := each.id if each.is_sites_own else each.occasion or each.id)
    ]


def _event(
    request: HttpRequest, plan: Tournament | Series, key: str, start: datetime, page: str
) -> Event:
    event, link = Event(), request.build_absolute_uri(page)
    about = [plan.terms.category.title, plan.description, link]
    made = plan if isinstance(plan, Tournament) else None
    for field, value in (
        ("uid", str(uuid5(NAMESPACE_URL, f"harp:{key}"))),
        ("sequence", made.revision if made else 0),
        ("dtstamp", (made.revised_at or made.created_at) if made else timezone.now()),
        ("status", "CANCELLED" if made and made.state == "cancelled" else "CONFIRMED"),
        ("dtstart", start),
        ("dtend", start + plan.longest),
        ("summary", plan.title),
        ("description", "\n\n".join(filter(None, about))),
        ("url", link),
    ):
        event.add(field, value)
    return event


def _file(calendar: Calendar, events: Sequence[Component]) -> HttpResponse:
    calendar.add("prodid", "-//Harp//Tournaments//EN")
    calendar.add("version", "2.0")
    # A calendar must have a component, and a time zone is one that shows nothing.
    for component in events or [Timezone.from_tzid("UTC")]:
        calendar.add_component(component)
    headers = {"Content-Disposition": 'attachment; filename="harp-tournaments.ics"'}
    return HttpResponse(
        calendar.to_ical(), content_type="text/calendar; charset=utf-8", headers=headers
    )
