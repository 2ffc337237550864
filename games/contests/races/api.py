from django.http import HttpRequest
from ninja import Router

from games.contests.races import creating, phrases, rematches, seating, starting
from games.contests.races.checks import not_seated
from games.contests.races.models import find_race
from games.contests.races.reports import report
from games.contests.races.schemas import (
    Course,
    CoursesOut,
    PhraseIn,
    RaceIn,
    RaceOut,
    RematchIn,
    SeatOut,
)
from games.contests.races.settling import read_race
from games.core.spectating.histories import Histories
from games.core.terms.values import refuse_seed_for_sprint
from games.players.http_auth import AS_PLAYER, caller
from games.players.schemas import Listing
from games.runtime.live.limits import Limit
from games.runtime.live.threads import heavy_turn
from games.runtime.refusals import answers

router = Router(tags=["Races"], auth=AS_PLAYER)

RACES_A_PLAYER = Limit("races", 30)
RACES_AN_ADDRESS = Limit("races-from-your-network", 300)

COURSES = Limit("courses", 30)
PHRASES = Limit("phrases", 10)
_READY = RematchIn(ready=True)


def count_a_race(request: HttpRequest) -> None:
    RACES_A_PLAYER.spend(caller(request).id)
    RACES_AN_ADDRESS.spend_from(request)


@router.post("/races", response=answers(RaceOut))
def create_race(request: HttpRequest, body: RaceIn) -> RaceOut:
    """Open an unrated race, with you in its first seat. It is cancelled if not begun in a day.

    If no proven deal is ready, the answer waits for one, and after 45 s is a 429.
    """
    refuse_seed_for_sprint(body.length, body.seed)
    count_a_race(request)
    seed = str(body.seed) if body.seed else None
    race = creating.open_race(caller(request), body, size=body.seats, seed=seed, listed=body.listed)
    return report(race)


@router.get("/races/{slug:race_id}", auth=None, response=answers(RaceOut))
def get_race(request: HttpRequest, race_id: str) -> RaceOut:
    """The race, with its standings so far."""
    return report(*read_race(race_id))


@router.get("/races/{slug:race_id}/courses", response=answers(CoursesOut))
def get_courses(request: HttpRequest, race_id: str) -> CoursesOut:
    """As a racer: how each play's counts went over time, which gives the pace to race against."""
    COURSES.spend(caller(request).id)
    seats = find_race(race_id).seating()
    if all(seat.player_id != caller(request).id for seat in seats):
        raise not_seated()
    with heavy_turn(sum(seat.play.seq for seat in seats)):
        points = Histories(race_id).points()
    return CoursesOut(courses=[Course(play=play, points=its) for play, its in points.items()])


@router.post("/races/{slug:race_id}/join", response=answers(SeatOut))
def join_race(request: HttpRequest, race_id: str) -> SeatOut:
    """Take a seat, or find the one you have. A race that is full or begun answers 409."""
    return SeatOut(play=seating.join(race_id, caller(request)).play_id)


@router.post("/races/{slug:race_id}/ready", response=answers(RaceOut))
def say_ready(request: HttpRequest, race_id: str) -> RaceOut:
    """Say that you are ready. A 3 s countdown starts once every seat is taken and ready.

    In a race at any time, it starts your own play.
    """
    change = starting.set_ready(race_id, caller(request))
    return report(change.race, change.seats)


@router.delete("/races/{slug:race_id}/ready", response=answers(RaceOut))
def take_back_ready(request: HttpRequest, race_id: str) -> RaceOut:
    """Say that you are not ready after all, before the countdown."""
    starting.set_ready(race_id, caller(request), ready=False)
    return get_race(request, race_id)


@router.post("/races/{slug:race_id}/start", response=answers(RaceOut))
def start_with_fewer(request: HttpRequest, race_id: str) -> RaceOut:
    """As the host, start with the seats that are taken: at least two, and the others ready."""
    starting.start_early(race_id, caller(request))
    return get_race(request, race_id)


@router.post("/races/{slug:race_id}/seats", response=answers(RaceOut))
def add_seat(request: HttpRequest, race_id: str) -> RaceOut:
    """As the host, make room for one more before the start."""
    seating.add_seat(race_id, caller(request))
    return get_race(request, race_id)


@router.delete("/races/{slug:race_id}/seats/{slug:player_id}", response=answers(RaceOut))
def free_seat(request: HttpRequest, race_id: str, player_id: str) -> RaceOut:
    """Before the start, give up a seat that is taken or kept: yours or, as the host, anyone's."""
    seating.free_seat(race_id, caller(request), player_id)
    return get_race(request, race_id)


@router.post("/races/{slug:race_id}/rematch", response=answers(RaceOut))
def rematch(request: HttpRequest, race_id: str, body: RematchIn = _READY) -> RaceOut:
    """Sit down, ready, in the rematch of a finished race, and get that new race back."""
    count_a_race(request)
    return report(rematches.rematch(race_id, caller(request), ready=body.ready))


@router.put("/races/{slug:race_id}/listing", response=answers(RaceOut))
def set_race_listing(request: HttpRequest, race_id: str, body: Listing) -> RaceOut:
    """As the host, show the race in the lobby and on `/watch`, or take it off."""
    creating.set_listed(race_id, caller(request), body.listed)
    return get_race(request, race_id)


@router.post("/races/{slug:race_id}/phrases", response=answers(RaceOut))
def say_phrase(request: HttpRequest, race_id: str, body: PhraseIn) -> RaceOut:
    """As a racer, say one of the first three phrases before the start, or another after the end."""
    PHRASES.spend(caller(request).id)
    phrases.say(race_id, caller(request), body.phrase)
    return get_race(request, race_id)
