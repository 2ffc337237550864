"""Preparing a round: drawing its deal, and making a play for each entrant."""

from collections.abc import Sequence
from datetime import timedelta

from django.utils import timezone

from games.contests.tournaments.changes import TournamentChange
from games.contests.tournaments.models import (
    PLAY_KIND,
    Entrant,
    Round,
    RoundPlay,
    RoundState,
    Tournament,
)
from games.core.bots.jobs import write_script
from games.core.bots.models import ScriptedPlay
from games.core.deals.models import Deal
from games.core.deals.pool import take_deal
from games.core.plays.models import Play
from games.core.plays.services import new_play
from games.players.activity_news import activity_changed, alert
from games.players.models import Role

PLAYS_A_BATCH = 100
_LONG_PAUSE = 120
DEALS_AN_ORGANISER, LATELY = 30, timedelta(minutes=10)
"""Past this, an organiser's rounds leave half of the pool for others."""
_NEVER_UNVEILED = 2
"""A veiled play with a room to itself shows spectators only its counts."""


def draw_deal(change: TournamentChange, round: Round) -> None:
    """Raises `NoDealReady`."""
    tournament = change.tournament
    if round.chosen_seed:
        deal = Deal.objects.create(game=tournament.game, seed=round.chosen_seed, is_secret=True)
    else:
        terms = tournament.terms
        deal = take_deal(terms.rules, terms.deal_kind, sparingly=_has_had_many(tournament))
    round.deal, change.made = deal, True
    round.save()


def make_some_plays(change: TournamentChange, round: Round) -> None:
    lacking = change.entered.exclude(plays__round=round).select_related("player").order_by("pk")
    entrants = list(lacking[:PLAYS_A_BATCH])
    make_plays(change.tournament, round, entrants)
    if len(entrants) < PLAYS_A_BATCH:
        round.has_plays, change.made = True, True
        round.save()


def make_plays(tournament: Tournament, round: Round, entrants: Sequence[Entrant]) -> list[Play]:
    assert round.deal
    terms = tournament.terms
    plays = [new_play(each.player, round.deal, PLAY_KIND, terms=terms) for each in entrants]
    bots = [play for play in plays if play.player.role == Role.BOT]
    for play in plays:
        play.veiled_among = _NEVER_UNVEILED if tournament.veiled else 0
    for play in bots if round.state == RoundState.RUNNING else ():
        play.started_at, play.deadline = round.times
    Play.objects.bulk_create(plays)
    RoundPlay.objects.bulk_create(
        RoundPlay(round=round, entrant=entrant, play=play)
        for entrant, play in zip(entrants, plays, strict=True)
    )
    for play in bots:
        ScriptedPlay.objects.create(play=play, strength=play.player.bot_strength)
        write_script.enqueue(play.id)
    tell_of_round(tournament, round, [play.player_id for play in plays])
    return plays


def tell_of_round(tournament: Tournament, round: Round, players: list[str]) -> None:
    # After a short pause the entrants are still there, and a latecomer has just arrived.
    may_be_away = round.number == 1 or tournament.pause >= _LONG_PAUSE
    if may_be_away and round.starts_at and round.state != RoundState.RUNNING:
        alert("round", players, tournament.get_absolute_url(), tournament.name)
    else:
        activity_changed(*players)


def _has_had_many(tournament: Tournament) -> bool:
    if tournament.organiser_id is None:
        return False
    theirs = Round.objects.filter(tournament__organiser=tournament.organiser_id)
    return theirs.filter(deal__drawn_at__gt=timezone.now() - LATELY).count() >= DEALS_AN_ORGANISER
