"""Which game of a player's an audience may be led to. This hands out scores, and never a card."""

from datetime import datetime, timedelta

from django.db.models import Q
from django.utils import timezone

from games.contests.shared.contest import field_around
from games.core.plays.models import Play
from games.core.plays.visibility import is_shown_live
from games.features.streams.schemas import StreamedGame, StreamOut, StreamScore
from games.players.models import Player
from games.players.schemas import PlayerOut

LOOKED_AT = 10
LINGER = timedelta(minutes=5)
TOP = 3


def read_stream(player: Player) -> StreamOut:
    play = _latest_play(player) if is_shown_live(player) else None
    return StreamOut(player=PlayerOut.of(player), showing=_showing(player, play) if play else None)


def _latest_play(player: Player) -> Play | None:
    newest = player.plays.select_related("deal").order_by("-created_at")[:LOOKED_AT]
    begun = (p for p in newest if p.started_at and p.contest.is_streamed and not p.is_sealed)
    play, now = max(begun, key=_active_at, default=None), timezone.now()
    is_on_the_clock = play and play.deadline and not play.end_reason
    if is_on_the_clock or (play and now - _active_at(play) < LINGER):
        return play
    return play if play and play.contest.outcome(play).round else None


def _active_at(play: Play) -> datetime:
    assert play.started_at
    return play.ended_at or play.started_at + timedelta(milliseconds=play.time_ms)


def _showing(player: Player, play: Play) -> StreamedGame | None:
    """Its scores are those of everyone in the play's room, and of the leaders of its field."""
    assert play.started_at
    if not (player.streams or play.contest.is_listed(play)):
        return None
    field = field_around(play)
    places = {row.play: place for place, row in field}
    wanted = Q(room=play.room) | Q(pk__in=[row.play for _, row in field[:TOP]])
    plays = Play.objects.filter(wanted).select_related("player", "deal").order_by("created_at")
    # The room's page shows all of its boards, so each of its players must be willing.
    if not all(is_shown_live(each.player) for each in plays if each.room == play.room):
        return None
    scores = [_score(places.get(each.id), each) for each in plays if is_shown_live(each.player)]
    outcome = play.contest.outcome(play)
    return StreamedGame(
        play=play.id,
        path=play.contest.page_of(play.room) or play.get_absolute_url(),
        kind=play.kind,
        game=play.deal.game,
        length=play.deal.length,
        start_home=play.deal.start_home,
        started_at=play.started_at,
        deadline=play.deadline,
        scores=sorted(scores, key=lambda score: score.place or float("inf")),
        round=outcome.round,
        winners=[PlayerOut.of(each) for each in outcome.winners if is_shown_live(each)],
    )


def _score(place: int | None, play: Play) -> StreamScore:
    return StreamScore(
        place=place,
        player=PlayerOut.of(play.shown_player),
        home=play.best_home,
        down=play.best_down,
        progress=play.progress,
        ended=bool(play.end_reason),
    )
