"""Applying what the clock and the moves have brought about: a countdown, a start or an end.

Any process may settle any tournament at any time. Settling twice changes nothing.
"""

from datetime import UTC, datetime, timedelta

from games.contests.tournaments.changes import Change, changing
from games.contests.tournaments.closing import cancel, discard, finish_round, lock_open_plays
from games.contests.tournaments.dealing import draw_deal, make_some_plays
from games.contests.tournaments.models import COUNTDOWN, Round, RoundState, TournamentState
from games.contests.tournaments.progress import Progress, read_progress
from games.core.bots.models import ScriptedPlay
from games.core.deals.pool import NoDealReady, Want
from games.core.deals.waiting import ask_for
from games.core.plays.models import EndReason, Play
from games.core.plays.watermarks import watermarks

LATE = timedelta(seconds=3)
SECOND_COUNTDOWN = timedelta(seconds=8)
"""For a start that was missed. It leaves the pages time to reconnect after an outage."""
LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)


def settle(tournament_id: str, now: datetime, back_at: datetime = LONG_AGO) -> None:
    """`back_at` is when this process last came back from a restart or an outage."""
    stored_before = watermarks.stored_before(now)
    with changing(tournament_id) as change:
        if (round := change.round) and round.state == RoundState.RUNNING:
            _decide(change, round, now, stored_before, back_at)
        elif round:
            _prepare(change, round, now)


def count_down(change: Change, round: Round, starts_at: datetime) -> None:
    tournament = change.tournament
    round.state, round.starts_at = RoundState.COUNTDOWN, starts_at
    round.deadline = starts_at + timedelta(seconds=tournament.time_limit)
    round.save()
    tournament.state, tournament.round = TournamentState.RUNNING, round.number
    if round.number == 1:
        tournament.starts_at = starts_at
    change.made = True


def end_of(
    round: Round, progress: Progress, idle_limit: int | None, now: datetime, back_at: datetime
) -> tuple[EndReason, datetime] | None:
    """Why and when a running round has ended, if it has."""
    deadline = round.times[1]
    if progress.is_done(round, now):
        return EndReason.TIME_UP, min(now, deadline)
    idle_at = progress.idle_at(round, idle_limit, back_at)
    if idle_at and idle_at <= min(now, deadline) and not progress.bots_playing:
        return EndReason.IDLE, idle_at
    return (EndReason.TIME_UP, deadline) if deadline < now else None


def bots_should_hurry(
    round: Round, progress: Progress, idle_limit: int | None, now: datetime, back_at: datetime
) -> bool:
    """Nobody waits for a bot. Its remaining moves are made at once, with their own times."""
    idle_at = progress.idle_at(round, idle_limit, back_at)
    is_idle = idle_at is not None and idle_at <= now
    return bool(progress.bots_playing) and (is_idle or progress.people_are_done(round, now))


def hurry_bots(round: Round) -> None:
    calm = ScriptedPlay.objects.filter(play__deal=round.deal_id, hurries=False)
    if calm.exists():
        calm.update(hurries=True)


def _prepare(change: Change, round: Round, now: datetime) -> None:
    tournament = change.tournament
    is_unset = round.state == RoundState.WAITING and change.start_of(round) is None
    if is_unset and now >= change.gives_up_at(round):
        if tournament.held_at:
            tournament.held_at, change.made = None, True
        else:
            (discard if tournament.occasion else cancel)(change, now)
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
            count_down(change, round, _start_from_now(starts_at, now))
    elif now >= round.times[0] + LATE:
        count_down(change, round, now + SECOND_COUNTDOWN)
    elif now >= round.times[0] and round.has_plays:
        _begin(change, round)


def _start_from_now(planned: datetime, now: datetime) -> datetime:
    if planned > now:
        return planned
    return now + (SECOND_COUNTDOWN if now >= planned + LATE else COUNTDOWN)


def _begin(change: Change, round: Round) -> None:
    """People's plays begin as their sockets are found open: see `beginning.py`."""
    round.state, change.made = RoundState.RUNNING, True
    round.save()
    bots = Play.objects.filter(deal=round.deal, scripted__isnull=False, end_reason="")
    bots.update(started_at=round.starts_at, deadline=round.deadline)
    tournament = change.tournament
    want = Want(tournament.game, tournament.terms.deal_kind)
    has_more = round.number < tournament.round_count and not tournament.seed_chosen
    if has_more and not want.is_in_stock():
        ask_for(want)


def _decide(
    change: Change, round: Round, now: datetime, stored_before: datetime, back_at: datetime
) -> None:
    lock_open_plays(round)  # From here on, no play can begin or move.
    progress = read_progress([round])[round]
    end = end_of(round, progress, change.tournament.idle_limit, now, back_at)
    if end is None or not (progress.is_done(round, now) or end[1] < stored_before):
        return
    moved = Play.objects.filter(deal=round.deal, scripted=None, seq__gt=0)
    was_cut_off = back_at > round.times[0] and (progress.playing or progress.absent)
    if was_cut_off and now > round.times[1] and not moved.exists():
        _give_the_time_again(change, round, now)
    else:
        finish_round(change, round, *end, now)


def _give_the_time_again(change: Change, round: Round, now: datetime) -> None:
    """The site was away, and nobody could move. So the round is played, and not skipped."""
    round.starts_at, round.deadline = now, now + timedelta(seconds=change.tournament.time_limit)
    round.save()
    begun = Play.objects.filter(deal=round.deal, started_at__isnull=False, end_reason="")
    begun.filter(scripted=None).update(started_at=round.starts_at, deadline=round.deadline)
    change.made = True
