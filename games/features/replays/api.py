from contextlib import AbstractContextManager
from datetime import date
from hashlib import sha256
from typing import Annotated

from django.core.cache.backends.locmem import LocMemCache
from django.http import HttpRequest, HttpResponse
from ninja import Path, Query, Router

from games.core.plays.models import Play
from games.core.plays.services import record_of
from games.engine import commitment
from games.features.replays import featured, recaps, reviews
from games.features.replays.finding import finished_play, finished_plays_of, winning_record
from games.features.replays.schemas import RecapOut, ReplayOut, ReviewOut
from games.features.replays.timelines import replay_of_plays, replay_of_record
from games.features.replays.uploads import read_upload
from games.players.http_auth import AS_PLAYER, caller
from games.runtime.live.limits import Limit
from games.runtime.live.threads import heavy_turn
from games.runtime.refusals import answers

router = Router(tags=["Replays"])

REPLAYS = Limit("replays-from-your-network", 240)
REVIEWS = Limit("reviews-from-your-network", 60, seconds=600)
RECAPS = Limit("recaps", 30)
MOVES_A_REQUEST = 2000
"""Each so many moves count as one more request."""
_lately = LocMemCache("replays", {"TIMEOUT": 30, "OPTIONS": {"MAX_ENTRIES": 16}})
LEAST_FEATURED = 3
BYTES_A_MOVE = 4
"""An upload is charged for as many moves as it could hold."""

_RecordNumber = Annotated[int, Query(ge=1, le=10**5, description="Which of the file's records.")]
# The body is read as it was saved, whatever its encoding, so the framework does not parse it.
_A_RECORD = {
    "requestBody": {
        "required": True,
        "content": {"application/json": {"schema": {"$ref": "#/components/schemas/RecordOut"}}},
    }
}


@router.get("/plays/{slug:play_id}/replay", response=answers(ReplayOut))
def replay_play(request: HttpRequest, play_id: str) -> HttpResponse:
    """Every position of a finished play. It is refused with 403 while the seed is secret."""
    return _replay_plays(request, [finished_play(play_id)])


@router.get("/races/{slug:race_id}/replay", response=answers(ReplayOut))
def replay_race(request: HttpRequest, race_id: str) -> HttpResponse:
    """Every position of every board of a finished race, on one clock."""
    return _replay_plays(request, finished_plays_of(race_id))


@router.get("/featured/{turn}", response=answers(ReplayOut))
def replay_featured(
    request: HttpRequest, turn: Annotated[int, Path(ge=0, le=10**6)]
) -> HttpResponse:
    """Something to watch: each recent close race in turn, and two bots where those are few."""
    races = featured.close_races()
    if (index := turn % max(len(races), LEAST_FEATURED)) < len(races):
        return _replay_plays(request, finished_plays_of(races[index]))
    REPLAYS.spend_from(request)
    return _as_json(featured.exhibition(turn % featured.EXHIBITIONS))


@router.get("/daily/{slug:game}/{day}/replay", response=answers(ReplayOut))
def replay_daily(request: HttpRequest, game: str, day: date) -> HttpResponse:
    """Every position of the solver's win of a daily, once its seed is public."""
    REPLAYS.spend_from(request)
    record = winning_record(game, day)
    return _as_json(replay_of_record(record, commitment(record.seed)))


@router.post("/replays", response=answers(ReplayOut), openapi_extra=_A_RECORD)
def replay_upload(request: HttpRequest, number: _RecordNumber = 1) -> HttpResponse:
    """Every position of a record. A bad one is a 422 that names the `move`. Nothing is stored."""
    with _turn_for(request, REPLAYS, len(request.body) // BYTES_A_MOVE):
        return _as_json(replay_of_record(*read_upload(request.body, number)))


@router.post("/plays/{slug:play_id}/review", response=answers(ReviewOut))
def review_play(request: HttpRequest, play_id: str) -> ReviewOut:
    """Have the solver find a finished play's chances and turning points. Follow it by its `id`."""
    play = finished_play(play_id)
    with _turn_for(request, REVIEWS, play.seq):
        review = reviews.ask_for(record_of(play), play.deal.winning_line)
    return reviews.report(review)


@router.post("/reviews", response=answers(ReviewOut), openapi_extra=_A_RECORD)
def review_upload(request: HttpRequest) -> ReviewOut:
    """The same, for a record."""
    with _turn_for(request, REVIEWS, len(request.body) // BYTES_A_MOVE):
        review = reviews.ask_for(read_upload(request.body)[0])
    return reviews.report(review)


@router.get("/reviews/{slug:review_id}", response=answers(ReviewOut))
def get_review(request: HttpRequest, review_id: str) -> ReviewOut:
    """How far a review has got, or what it found."""
    return reviews.report(reviews.follow(review_id))


@router.get("/plays/{slug:play_id}/recap", auth=AS_PLAYER, response=answers(RecapOut))
def get_recap(request: HttpRequest, play_id: str) -> RecapOut:
    """Of your own finished play: who led, the splits, the time stuck, and a personal best."""
    RECAPS.spend(caller(request).id)
    return recaps.recap(play_id, caller(request))


def _replay_plays(request: HttpRequest, plays: list[Play]) -> HttpResponse:
    """A whole audience asks for one replay as its game ends, so a short one is kept for a while."""
    shown = [(play.id, play.voided, play.shown_player.name) for play in plays]
    key, moves = f"replay:{sha256(str(shown).encode()).hexdigest()}", sum(p.seq for p in plays)
    if (replay := _lately.get(key)) is None:
        with _turn_for(request, REPLAYS, moves):
            replay = replay_of_plays(plays)
        if moves <= MOVES_A_REQUEST and plays[0].deadline:
            _lately.set(key, replay)
    return _as_json(replay)


def _turn_for(request: HttpRequest, limit: Limit, moves: int) -> AbstractContextManager[None]:
    limit.spend_from(request, 1 + moves // MOVES_A_REQUEST)
    return heavy_turn(moves)


def _as_json(document: bytes) -> HttpResponse:
    return HttpResponse(document, content_type="application/json; charset=utf-8")
