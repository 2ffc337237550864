from typing import Annotated

from django.http import HttpRequest
from ninja import Path, Router

from games.contests.clubs.models import INSIDERS, find_club
from games.contests.tournaments import creating, entering, listing, organising, recurring, reports
from games.contests.tournaments.models import Series, find_tournament
from games.contests.tournaments.schemas import (
    CorrectionIn,
    EntryIn,
    HoldIn,
    RoundOut,
    RoundPlayOut,
    SeriesCorrectionIn,
    SeriesIn,
    SeriesOut,
    TournamentIn,
    TournamentOut,
    TournamentsOut,
)
from games.contests.tournaments.settling import read_tournament
from games.core.bots.schemas import BotIn
from games.players.http_auth import AS_PLAYER, caller, reader
from games.players.models import Player
from games.runtime.live.limits import Limit
from games.runtime.paging import PageNumber
from games.runtime.refusals import answers

router = Router(tags=["Tournaments"], auth=AS_PLAYER)

NEW_A_PLAYER = Limit("tournaments", 30)
NEW_A_NETWORK = Limit("tournaments-from-your-network", 120)
CHANGES = Limit("changes-to-tournaments", 120)
_ENTRY = EntryIn()


def _making(request: HttpRequest) -> Player:
    NEW_A_PLAYER.spend(caller(request).id)
    NEW_A_NETWORK.spend_from(request)
    return caller(request)


def _acting(request: HttpRequest) -> Player:
    CHANGES.spend(caller(request).id)
    return caller(request)


def _report(request: HttpRequest, tournament_id: str) -> TournamentOut:
    return reports.report(find_tournament(tournament_id), caller(request))


@router.get("/tournaments", auth=None, response=answers(TournamentsOut))
def list_tournaments(request: HttpRequest) -> TournamentsOut:
    """Up to 30 listed tournaments: those that are running, and then those that are coming."""
    return TournamentsOut(tournaments=list(map(reports.summary, listing.coming())))


@router.post("/tournaments", response=answers(TournamentOut))
def create_tournament(request: HttpRequest, body: TournamentIn) -> TournamentOut:
    """Make a tournament. You organise it, and are not entered."""
    return _report(request, creating.organise(_making(request), body).id)


@router.get("/tournaments/{slug:tournament_id}", auth=None, response=answers(TournamentOut))
def get_tournament(request: HttpRequest, tournament_id: str, page: PageNumber = 1) -> TournamentOut:
    """The tournament, with its schedule and a page of its standings."""
    return reports.report(read_tournament(tournament_id), reader(request), page)


@router.put("/tournaments/{slug:tournament_id}", response=answers(TournamentOut))
def correct_tournament(
    request: HttpRequest, tournament_id: str, body: CorrectionIn
) -> TournamentOut:
    """As an organiser, change its name and description and, until it starts, its start."""
    organising.correct(tournament_id, _acting(request), body)
    return _report(request, tournament_id)


@router.delete("/tournaments/{slug:tournament_id}", response=answers(TournamentOut))
def cancel_tournament(request: HttpRequest, tournament_id: str) -> TournamentOut:
    """As an organiser, call it off. Finished rounds keep their points."""
    organising.cancel(tournament_id, _acting(request))
    return _report(request, tournament_id)


@router.post("/tournaments/{slug:tournament_id}/join", response=answers(TournamentOut))
def join_tournament(
    request: HttpRequest, tournament_id: str, body: EntryIn = _ENTRY
) -> TournamentOut:
    """Enter, at any time until the last round ends. It is safe to repeat."""
    entering.join(tournament_id, _acting(request))
    return reports.report(find_tournament(tournament_id), caller(request), has_rows=body.standings)


@router.delete("/tournaments/{slug:tournament_id}/join", response=answers(TournamentOut))
def withdraw_from_tournament(request: HttpRequest, tournament_id: str) -> TournamentOut:
    """Withdraw. Your play stops, you keep your points, and you may enter again."""
    entering.withdraw(tournament_id, _acting(request))
    return _report(request, tournament_id)


@router.post("/tournaments/{slug:tournament_id}/plays", response=answers(RoundPlayOut))
def find_round_play(request: HttpRequest, tournament_id: str) -> RoundPlayOut:
    """Your play in the present round, from its countdown on. Otherwise it is a 409."""
    play_id, round = entering.find_own_play(read_tournament(tournament_id), caller(request))
    return RoundPlayOut(id=play_id, round=round.number)


@router.get(
    "/tournaments/{slug:tournament_id}/rounds/{number}", auth=None, response=answers(RoundOut)
)
def get_round(
    request: HttpRequest,
    tournament_id: str,
    number: Annotated[int, Path(ge=1)],
    page: PageNumber = 1,
) -> RoundOut:
    """A round's field in order, live while it is played."""
    tournament = find_tournament(tournament_id)
    return reports.round_report(tournament, reports.find_round(tournament, number), page)


@router.post("/tournaments/{slug:tournament_id}/start", response=answers(TournamentOut))
def start_tournament(request: HttpRequest, tournament_id: str) -> TournamentOut:
    """As an organiser, begin a countdown of 3 s: to the first round or, in a pause, to the next."""
    organising.start(tournament_id, _acting(request))
    return _report(request, tournament_id)


@router.post("/tournaments/{slug:tournament_id}/finish", response=answers(TournamentOut))
def finish_tournament(request: HttpRequest, tournament_id: str) -> TournamentOut:
    """As an organiser, make the present or latest round the last. One that has begun is played."""
    organising.finish_early(tournament_id, _acting(request))
    return _report(request, tournament_id)


@router.put("/tournaments/{slug:tournament_id}/hold", response=answers(TournamentOut))
def hold_tournament(request: HttpRequest, tournament_id: str, body: HoldIn) -> TournamentOut:
    """As an organiser, keep the next round from starting, for up to a day, or let it go on."""
    organising.set_held(tournament_id, _acting(request), body.held)
    return _report(request, tournament_id)


@router.delete(
    "/tournaments/{slug:tournament_id}/entrants/{slug:player_id}", response=answers(TournamentOut)
)
def remove_entrant(request: HttpRequest, tournament_id: str, player_id: str) -> TournamentOut:
    """As an organiser, take someone out for good."""
    organising.remove(tournament_id, _acting(request), player_id)
    return _report(request, tournament_id)


@router.post("/tournaments/{slug:tournament_id}/bots", response=answers(TournamentOut))
def enter_bot(request: HttpRequest, tournament_id: str, body: BotIn) -> TournamentOut:
    """As an organiser, enter one of the site's bots. A tournament takes up to 16."""
    organising.add_bot(tournament_id, _acting(request), body.strength)
    return _report(request, tournament_id)


@router.post("/tournaments/{slug:tournament_id}/again", response=answers(TournamentOut))
def run_tournament_again(request: HttpRequest, tournament_id: str) -> TournamentOut:
    """As an organiser, once it is over, make another like it. The answer is the new one."""
    return _report(request, organising.run_again(tournament_id, _making(request)).id)


@router.get("/clubs/{slug:club_id}/series", auth=None, response=answers(list[SeriesOut]))
def list_series(request: HttpRequest, club_id: str) -> list[SeriesOut]:
    """A club's recurring tournaments. It has at most 10. Only members get unlisted ones."""
    series = (club := find_club(club_id)).series.order_by("due_at")
    is_member = club.role_of(reader(request)) in INSIDERS
    return list(map(_series, series if is_member else series.filter(listed=True)))


@router.post("/clubs/{slug:club_id}/series", response=answers(SeriesOut))
def add_series(request: HttpRequest, club_id: str, body: SeriesIn) -> SeriesOut:
    """As a club's organiser, make a tournament recur at one time on the club's own clock."""
    return _series(recurring.add_series(club_id, _making(request), body))


@router.put("/clubs/{slug:club_id}/series/{slug:series_id}", response=answers(SeriesOut))
def correct_series(
    request: HttpRequest, club_id: str, series_id: str, body: SeriesCorrectionIn
) -> SeriesOut:
    """As a club's organiser, change its words and its times, and those of its next tournament."""
    return _series(recurring.correct_series(club_id, _acting(request), series_id, body))


@router.delete("/clubs/{slug:club_id}/series/{slug:series_id}", response=answers(SeriesOut))
def end_series(request: HttpRequest, club_id: str, series_id: str) -> SeriesOut:
    """As a club's organiser, end it. Its next tournament is called off, unless it has started."""
    return _series(recurring.end_series(club_id, _acting(request), series_id))


def _series(series: Series) -> SeriesOut:
    return SeriesOut.read(series, time=series.time.isoformat(), next_at=series.due_at)
