"""Ending a round, and with its last round the tournament."""

from datetime import datetime, timedelta
from math import ceil, pow

from django.db.models import Exists, OuterRef

from games.chunks import in_chunks
from games.contests.shared.plays import STANDINGS_FIRST, end_plays, lock_plays
from games.contests.tournaments.changes import TournamentChange
from games.contests.tournaments.jobs import (
    check_leaders_pace,
    post_league,
)
from games.contests.tournaments.models import (
    COUNTDOWN,
    EntrantState,
    Round,
    RoundState,
    Tournament,
    TournamentState,
    rounds_left,
)
from games.contests.tournaments.scoring import post_standings, score_round
from games.core.deals.pool import put_back
from games.core.leaderboards.models import Leaderboard
from games.core.leaderboards.posting import Result
from games.core.plays.models import EndReason, Play
from games.players.activity_news import notify
from games.players.models import Notice, Role


def lock_open_plays(round: Round) -> list[Play]:
    return lock_plays(Play.objects.filter(deal=round.deal, end_reason=""))


def finish_round(change: TournamentChange, round: Round, at: datetime, now: datetime) -> None:
    """Score a round whose plays have all ended, and set the time of the next."""
    tournament = change.tournament
    round.state, round.ended_at = RoundState.FINISHED, at
    round.save()
    _publish(round)
    score_round(round)
    check_leaders_pace.using(run_after=now + STANDINGS_FIRST).enqueue(round.pk)
    if not (following := change.round):
        _finish(change, now)
        return
    standings = post_standings(change)
    if tournament.finalists:
        _knock_out(change, round, standings)
        post_standings(change)
    has_people = change.entered.exclude(player__role=Role.BOT).exists()
    following.starts_at = now + max(timedelta(seconds=tournament.pause * has_people), COUNTDOWN)
    following.save()


def finish_early(change: TournamentChange, now: datetime) -> None:
    """Make the latest round that has begun the last."""
    tournament, change.made = change.tournament, True
    _call_off([each for each in change.rounds if each.state == RoundState.WAITING], now)
    tournament.held_at = None
    if not change.round:
        # Nobody is knocked out after a final.
        dropped = tournament.entrants.filter(state=EntrantState.DROPPED, out_in=tournament.round)
        dropped.update(state=EntrantState.ENTERED, out_in=None)
        _finish(change, now)


def _finish(change: TournamentChange, now: datetime) -> None:
    tournament = change.tournament
    tournament.state, tournament.finished_at = TournamentState.FINISHED, now
    tournament.held_at = None
    post_standings(change)
    if tournament.club:
        tournament.season = tournament.club.season
        post_league.enqueue(tournament.season.pk)
    if tournament.is_sites_own:
        is_taken = Exists(Tournament.objects.filter(again=OuterRef("pk")))
        waiting = Tournament.objects.filter(~is_taken, listed=True, state=TournamentState.WAITING)
        tournament.again = (
            waiting.filter(occasion__startswith="site:").order_by("starts_at").first()
        )


def _call_off(rounds: list[Round], now: datetime) -> None:
    """A deal that nobody saw goes back to the pool."""
    for round in rounds:
        if round.deal:
            end_plays(lock_open_plays(round), EndReason.CANCELLED, now)
            if round.state == RoundState.RUNNING:
                _publish(round)
            else:
                put_back(round.deal)
        round.state = RoundState.CANCELLED
        round.save()


def cancel(change: TournamentChange, now: datetime) -> None:
    """Finished rounds keep their points."""
    _call_off([each for each in change.rounds if not each.is_over], now)
    tournament = change.tournament
    tournament.state, tournament.finished_at = TournamentState.CANCELLED, now
    tournament.held_at, change.made = None, True
    people = change.entered.exclude(player__role=Role.BOT).values_list("player", flat=True)
    notify(Notice.Kind.TOURNAMENT_CANCELLED, tournament.id, set(people))


def discard(change: TournamentChange) -> None:
    """Delete a cancelled tournament in which nobody played."""
    Play.objects.filter(in_round__round__tournament=change.tournament).delete()
    Leaderboard.objects.filter(pk=change.tournament.leaderboard_id).delete()
    change.tournament.delete()


def _publish(round: Round) -> None:
    """Make the round's seed public, and lift the veil from its boards."""
    assert round.deal
    round.deal.publish()
    begun = Play.objects.filter(deal=round.deal, started_at__isnull=False)
    begun.filter(veiled_among__gt=0).update(veiled_among=0)


def survivors(playing: int, finalists: int, cuts_left: int) -> int:
    """How many go on. The same share drops out after each round, so as to leave the finalists."""
    if playing <= finalists:
        return playing
    return ceil(round(playing * pow(finalists / playing, 1 / cuts_left), 6))


def _knock_out(change: TournamentChange, round: Round, standings: dict[str, Result | None]) -> None:
    """Whoever is exactly level with the last to go on goes on too."""
    playing = change.entered.values_list("player", flat=True)
    order = sorted((result.key, player) for player in playing if (result := standings[player]))
    kept = survivors(len(order), change.tournament.finalists or 0, rounds_left(change.rounds))
    for some in in_chunks(player for key, player in order if key > order[kept - 1][0]):
        dropped = change.tournament.entrants.filter(player__in=some)
        dropped.update(state=EntrantState.DROPPED, out_in=round.number)
