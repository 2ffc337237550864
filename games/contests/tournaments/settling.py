"""Settling a tournament: a countdown, a start or an end that has fallen due."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial

from django.utils import timezone

from games.contests.shared.clock import LATE, THREAD
from games.contests.shared.contest import Due
from games.contests.shared.plays import end_plays
from games.contests.tournaments.changes import TournamentChange, changing
from games.contests.tournaments.closing import cancel, finish_round, lock_open_plays
from games.contests.tournaments.dealing import draw_deal, make_some_plays
from games.contests.tournaments.entering import admit_bot
from games.contests.tournaments.models import (
    COUNTDOWN,
    Round,
    RoundState,
    Tournament,
    TournamentState,
    find_tournament,
    rounds_left,
)
from games.contests.tournaments.progress import Progress, read_progress
from games.core.bots.models import ScriptedPlay
from games.core.deals.pool import NoDealReady, Want
from games.core.deals.waiting import ask_for
from games.core.plays.models import Play
from games.core.plays.watermarks import watermarks
from games.runtime.live import housekeeping
from games.runtime.refusals import NotFound
from games.solver.ladder import Level

LOOK_EVERY = timedelta(milliseconds=400)
SECOND_COUNTDOWN = timedelta(seconds=8)
"""For a start that was missed. It leaves the pages time to reconnect after an outage."""
MANY_PLAYS = 200
FILLING_BOTS: tuple[Level, ...] = ("novice", "learner", "casual")
"""They make the site's own tournament up to four."""
_counted: tuple[datetime, list[Progress]] = timezone.now(), []


def find_due(now: datetime, most: int) -> Iterator[Due]:
    """A round can end early in several ways, so those that are running are looked at often."""
    running = Round.objects.filter(state=RoundState.RUNNING).select_related("tournament")
    for progress in _recent_progress(list(running), now):
        key, deadline = progress.round.tournament_id, progress.round.times[1]
        if progress.bots_should_hurry(now) or progress.is_done(now):
            yield Due(now, key, needs_moves=False)
        else:
            _, at = progress.end(now) or (None, min(deadline, now + LOOK_EVERY))
            yield Due(at, key, needs_moves=True)
    others = Tournament.objects.exclude(pk__in=[round.tournament_id for round in running])
    soonest = others.filter(due_at__isnull=False).order_by("due_at")[:most]
    yield from (Due(at, key, False) for at, key in soonest.values_list("due_at", "pk") if at)


def _recent_progress(rounds: list[Round], now: datetime) -> list[Progress]:
    """Any race can wake the clock, and counting thousands of plays each time would be dear."""
    global _counted
    at, known = _counted
    is_fresh = abs(now - at) < LOOK_EVERY / 2 and [each.round for each in known] == rounds
    if not (is_fresh and sum(each.begun for each in known) > MANY_PLAYS):
        _counted = now, read_progress(rounds)
    return _counted[1]


def settle(tournament_id: str, now: datetime) -> None:
    stored_before = watermarks.stored_before(now)
    # Another process may just have discarded it.
    with suppress(NotFound), changing(tournament_id) as change:
        if (round := change.round) and round.state == RoundState.RUNNING:
            _decide(change, round, now, stored_before)
        elif round:
            _prepare(change, round, now)


def read_tournament(tournament_id: str) -> Tournament:
    """Find it, after waiting briefly if it is about to be settled."""
    find = partial(find_tournament, tournament_id)
    return housekeeping.wait_for(THREAD, find, lambda it: it.due_at and it.due_at <= timezone.now())


def count_down(change: TournamentChange, round: Round, starts_at: datetime) -> None:
    tournament = change.tournament
    round.state, round.starts_at = RoundState.COUNTDOWN, starts_at
    round.deadline = starts_at + timedelta(seconds=tournament.time_limit)
    round.save()
    tournament.state, tournament.round = TournamentState.RUNNING, round.number
    if round.number == 1:
        tournament.starts_at = starts_at
    change.made = True


def _prepare(change: TournamentChange, round: Round, now: datetime) -> None:
    tournament = change.tournament
    is_unset = round.state == RoundState.WAITING and change.start_of(round) is None
    if is_unset and now >= change.gives_up_at(round):
        if tournament.held_at:
            tournament.held_at, change.made = None, True
        else:
            cancel(change, now)
        return
    if not round.deal and change.wants_a_deal(round, now):
        try:
            draw_deal(change, round)
        except NoDealReady as shortage:
            ask_for(shortage.want)
    if not round.deal:
        return
    if not round.has_plays:
        make_some_plays(change, round)
    if round.state == RoundState.WAITING:
        if (starts_at := change.start_of(round)) and now >= starts_at - COUNTDOWN:
            if round.number == 1 and tournament.is_sites_own:
                for strength in FILLING_BOTS[max(0, change.entered.count() - 1) :]:
                    admit_bot(change, strength)
            count_down(change, round, _start_from_now(starts_at, now))
    elif now >= round.times[0] + LATE:
        count_down(change, round, now + SECOND_COUNTDOWN)
    elif now >= round.times[0] and round.has_plays:
        _begin(change, round)


def _start_from_now(planned: datetime, now: datetime) -> datetime:
    if planned > now:
        return planned
    return now + (SECOND_COUNTDOWN if now >= planned + LATE else COUNTDOWN)


def _begin(change: TournamentChange, round: Round) -> None:
    """People's plays begin as their sockets are found open: see `waiting_plays.py`."""
    round.state, change.made = RoundState.RUNNING, True
    round.save()
    bots = Play.objects.filter(deal=round.deal, scripted__isnull=False, end_reason="")
    bots.update(started_at=round.starts_at, deadline=round.deadline)
    tournament = change.tournament
    want = Want(tournament.game, tournament.terms.deal_kind)
    has_more = rounds_left(change.rounds) > 1 and not tournament.seed_chosen
    if has_more and not want.is_in_stock():
        ask_for(want)


def _decide(change: TournamentChange, round: Round, now: datetime, stored_before: datetime) -> None:
    still_open = lock_open_plays(round)  # From here on, no play can begin or move.
    [progress] = read_progress([round])
    if progress.bots_should_hurry(now):
        ScriptedPlay.objects.filter(play__deal=round.deal_id).update(hurries=True)
    end = progress.end(now)
    if end is None or not (progress.is_done(now) or end[1] < stored_before):
        return
    starts_at, deadline = round.times
    moved = Play.objects.filter(deal=round.deal, scripted=None, seq__gt=0)
    had_an_outage = (change.tournament.resumed_at or starts_at) > starts_at
    was_cut_off = had_an_outage and (progress.playing or progress.absent)
    if was_cut_off and now > deadline and not moved.exists():
        _give_the_time_again(change, round, now)
    else:
        end_plays(still_open, *end)
        finish_round(change, round, end[1], now)


def _give_the_time_again(change: TournamentChange, round: Round, now: datetime) -> None:
    """The site was away, and nobody could move. So the round is played, and not skipped."""
    round.starts_at, round.deadline = now, now + timedelta(seconds=change.tournament.time_limit)
    round.save()
    begun = Play.objects.filter(deal=round.deal, started_at__isnull=False, end_reason="")
    begun.filter(scripted=None).update(started_at=round.starts_at, deadline=round.deadline)
    change.made = True
