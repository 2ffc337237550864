"""The public lists: races to join, and games to watch."""

from collections import Counter, defaultdict
from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from games.contests.races.models import Race, RaceState, Seat, host_of
from games.core.plays.consumers import PLAYING
from games.core.plays.models import Play
from games.core.plays.visibility import SHOWN_LIVE, is_shown_live
from games.core.spectating.consumers import watching
from games.core.terms.categories import CATEGORIES
from games.features.lobby.matching import pairable, waiting
from games.features.lobby.schemas import LiveBoard, LiveGame, LobbyOut, OpenRace
from games.players.models import Player
from games.players.schemas import PlayerOut
from games.runtime.live.presence import presence

LONGEST_LIST = 30
LOOKED_AT = 100
IDLE = timedelta(minutes=3)


def read_lobby() -> LobbyOut:
    now = timezone.now()
    live = sorted([*_live_races(), *_live_plays(now)], key=_appeal, reverse=True)
    queues = [CATEGORIES[ticket.game] for ticket in pairable(list(waiting(now)), now)]
    return LobbyOut(
        playing=presence.count(PLAYING),
        queued=Counter(queue.rules.key for queue in queues if not queue.is_sprint),
        queued_for_sprints=Counter(queue.rules.key for queue in queues if queue.is_sprint),
        races=_open_races()[:LONGEST_LIST],
        live=live[:LONGEST_LIST],
    )


def _appeal(game: LiveGame) -> tuple[int, ...]:
    """The sort key: people before bots, then races, rated ones, spectators and cards home."""
    people = sum(not (board.player.bot or board.player.ghost) for board in game.boards)
    best = max(board.home for board in game.boards)
    return min(people, 2), len(game.boards) > 1, game.rated, game.watching, best


def _listed(state: RaceState) -> QuerySet[Race]:
    return (
        Race.objects.filter(state=state, listed=True).select_related("deal").order_by("-created_at")
    )


def _with_seats(races: QuerySet[Race]) -> list[tuple[Race, list[Seat]]]:
    found, seats = list(races[:LOOKED_AT]), defaultdict(list)
    taken = Seat.objects.filter(race__in=found).select_related("player", "play")
    for seat in taken.order_by("number"):
        seat.player = seat.play.as_named_then(seat.player)
        seats[seat.race_id].append(seat)
    return [(race, seats[race.id]) for race in found]


def _open_races() -> list[OpenRace]:
    attended = Exists(Seat.objects.filter(race=OuterRef("pk"), away_since=None))
    return [
        OpenRace.read(
            race,
            **race.terms.report(seed_chosen=race.seed_chosen),
            host=PlayerOut.of(host.player),
            taken=len(seats),
            seats=race.size,
        )
        for race, seats in _with_seats(_listed(RaceState.WAITING).filter(attended, round=1))
        if (host := host_of(race, seats))
        if len(seats) < race.size and not host.away_since
        if all(is_shown_live(seat.player) for seat in seats)
    ]


def _live_game(shown: Race | Play, boards: list[tuple[Player, int]], *, rated: bool) -> LiveGame:
    return LiveGame.read(
        shown.deal,
        id=shown.id,
        path=shown.get_absolute_url(),
        rated=rated,
        watching=watching(shown.id),
        boards=[LiveBoard(player=PlayerOut.of(player), home=home) for player, home in boards],
    )


def _live_races() -> list[LiveGame]:
    return [
        _live_game(race, [(seat.player, seat.play.home) for seat in seats], rated=race.rated)
        for race, seats in _with_seats(_listed(RaceState.RUNNING))
        if all(is_shown_live(seat.player) for seat in seats)
    ]


def _live_plays(now: datetime) -> list[LiveGame]:
    plays = Play.objects.filter(SHOWN_LIVE, listed_at__isnull=False, ended_at=None)
    return [
        _live_game(play, [(play.shown_player, play.home)], rated=False)
        for play in plays.select_related("player", "deal").order_by("-listed_at")[:LOOKED_AT]
        if play.started_at and play.listed_at
        if now - max(play.listed_at, play.started_at + timedelta(milliseconds=play.time_ms)) < IDLE
    ]
