"""Deleting what was abandoned. Nothing that has a result, or an account's move, is touched."""

from collections.abc import Callable
from datetime import datetime, timedelta

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, Model, OuterRef, Q, QuerySet

from games.chunks import in_chunks
from games.contests.practice.contest import Practice
from games.contests.races.models import Race, RaceState
from games.contests.tournaments.changes import changing
from games.contests.tournaments.closing import discard
from games.contests.tournaments.models import Tournament, TournamentState
from games.core.deals.models import Deal
from games.core.plays.models import Play
from games.features.alerts.models import Subscription
from games.features.invitations.models import Invitation
from games.features.replays.models import Review
from games.players.models import ACCOUNTS, Notice, Player, RetiredName, Role
from games.runtime.unprotected import unprotected

NAMES_REST = timedelta(days=365)


def prune(now: datetime, idle: timedelta) -> dict[str, int]:
    """Return how many of each kind were deleted. Plays go first, freeing their deals and guests."""
    since = now - idle
    cancelled = Race.objects.filter(state=RaceState.CANCELLED, created_at__lt=since)
    unused = Player.objects.exclude(role__in=ACCOUNTS).filter(joined_at__lt=since)
    unused = unused.exclude(last_login__gte=since).filter(tickets=None, tournaments_organised=None)
    playing = Play.objects.filter(player=OuterRef("player"), created_at__gte=since)
    unheeded = Subscription.objects.filter(~Exists(playing), created_at__lt=since)
    return {
        "practice plays": _delete(_abandoned_practice(since), lambda play: _is_idle(play, since)),
        "seats of cancelled races": _delete(Play.objects.filter(seat__race__in=cancelled)),
        "cancelled races": _delete(cancelled),
        "cancelled tournaments": _discard_unplayed_tournaments(since),
        "old invitations": _delete(Invitation.objects.filter(created_at__lt=since)),
        "reviews": _delete(Review.objects.filter(asked_at__lt=since)),
        "deals": _delete(unprotected(Deal.objects.all())),
        "guests, bots and ghosts": _delete(unprotected(unused)),
        "expired sessions": _delete(Session.objects.filter(expire_date__lt=now)),
        "subscriptions to alerts": _delete(unheeded),
        "unread notices": _delete(Notice.objects.filter(created_at__lt=since)),
        "retired names": _delete(RetiredName.objects.filter(retired_at__lt=now - NAMES_REST)),
    }


def _discard_unplayed_tournaments(since: datetime) -> int:
    cancelled = Tournament.objects.filter(state=TournamentState.CANCELLED, finished_at__lt=since)
    ids = list(cancelled.filter(round=None).values_list("pk", flat=True))
    for tournament_id in ids:
        with changing(tournament_id) as change:
            discard(change)
    return len(ids)


def _abandoned_practice(since: datetime) -> QuerySet[Play]:
    plays = Play.objects.filter(kind=Practice.kind, created_at__lt=since)
    of_an_idle_guest = Q(player__role=Role.GUEST) & ~Q(player__last_login__gte=since)
    return plays.filter(Q(seq=0) | Q(of_an_idle_guest, end_reason=""))


def _is_idle(play: Model, since: datetime) -> bool:
    assert isinstance(play, Play)
    return (play.started_at or play.created_at) + timedelta(milliseconds=play.time_ms) < since


def _delete(rows: QuerySet[Model], is_due: Callable[[Model], bool] = lambda row: True) -> int:
    """A few at a time, each looked at again under its lock, as the site may be running."""
    count = 0
    for some in in_chunks(rows.values_list("pk", flat=True), 100):
        with transaction.atomic():
            locked = rows.filter(pk__in=some).select_for_update(of=["self"])
            due = [row.pk for row in locked if is_due(row)]
            rows.model._base_manager.filter(pk__in=due).delete()
        count += len(due)
    return count
