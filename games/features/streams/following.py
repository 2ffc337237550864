"""Which game of a player's an audience may be led to. This hands out scores, and never a card."""

from datetime import datetime, timedelta

from django.utils import timezone

from games.contests.practice.contest import Practice
from games.contests.races.models import PLAY_KIND as RACE
from games.contests.races.models import find_race
from games.contests.tournaments.models import PLAY_KIND as TOURNAMENT
from games.core.plays.models import Play
from games.core.plays.scores import BEST_FIRST, ahead_of, places
from games.core.plays.visibility import is_listable
from games.features.streams.schemas import StreamedGame, StreamOut, StreamScore
from games.players.models import Player
from games.players.schemas import PlayerOut

LOOKED_AT = 10
LINGER = timedelta(minutes=5)
TOP = 3


def read_stream(player: Player) -> StreamOut:
    play = _latest_play(player) if is_listable(player) else None
    return StreamOut(player=PlayerOut.of(player), showing=_showing(player, play) if play else None)


def _latest_play(player: Player) -> Play | None:
    """The daily is never shown, as those who watch may not have played it yet."""
    newest = player.plays.select_related("deal").order_by("-created_at")[:LOOKED_AT]
    begun = (p for p in newest if p.started_at and p.kind in (RACE, TOURNAMENT, Practice.kind))
    play, now = max(begun, key=_active_at, default=None), timezone.now()
    is_on_the_clock = play and play.deadline and not play.end_reason
    return play if play and (is_on_the_clock or now - _active_at(play) < LINGER) else None


def _active_at(play: Play) -> datetime:
    assert play.started_at
    return play.ended_at or play.started_at + timedelta(milliseconds=play.time_ms)


def _showing(player: Player, play: Play) -> StreamedGame | None:
    path = play.get_absolute_url()
    if play.kind == RACE:
        seats = (race := find_race(play.room)).seating()
        if not all(is_listable(seat.player) for seat in seats):
            return None
        is_listed, path = race.listed, race.get_absolute_url()
        ranked = zip(places([seat.play.best for seat in seats]), seats, strict=True)
        scores = [_score(place, seat.player, seat.play) for place, seat in ranked]
    elif play.kind == TOURNAMENT:
        is_listed, scores = play.in_round.round.tournament.listed, _in_the_round(player, play)
    else:
        is_listed, scores = bool(play.listed_at), [_score(None, player, play)]
    if not (is_listed or player.streams):
        return None
    assert play.started_at
    return StreamedGame(
        play=play.id,
        path=path,
        kind=play.kind,
        game=play.deal.game,
        length=play.deal.length,
        start_home=play.deal.start_home,
        started_at=play.started_at,
        deadline=play.deadline,
        scores=sorted(scores, key=lambda score: score.place or float("inf")),
    )


def _in_the_round(player: Player, own: Play) -> list[StreamScore]:
    field = Play.objects.filter(deal=own.deal, seq__gt=0, voided=False)
    in_order = field.select_related("player").order_by(*BEST_FIRST)
    leaders = list(in_order[:TOP])
    scores = [
        _score(place, play.shown_player, play)
        for place, play in zip(places([play.best for play in leaders]), leaders, strict=True)
        if is_listable(play.player)
    ]
    if own in leaders:
        return scores
    place = 1 + field.filter(ahead_of(own.best)).count() if own.seq else None
    return [*scores, _score(place, player, own)]


def _score(place: int | None, player: Player, play: Play) -> StreamScore:
    return StreamScore(
        place=place,
        player=PlayerOut.of(player),
        home=play.best_home,
        down=play.best_down,
        ended=bool(play.end_reason),
    )
