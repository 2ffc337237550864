"""Builds the descriptions of a tournament that the API, the sockets and the pages give."""

from collections import Counter
from collections.abc import Iterable
from copy import copy
from datetime import timedelta
from math import ceil

from django.db.models import OuterRef, Subquery
from django.db.models.functions import Coalesce
from django.utils.translation import gettext

from games.contests.shared.field import Placed, read_rows
from games.contests.tournaments.models import (
    EntrantState,
    Round,
    RoundState,
    Tournament,
    TournamentState,
)
from games.contests.tournaments.schemas import (
    RoundOut,
    RoundStanding,
    ScheduledRound,
    TournamentDetails,
    TournamentOut,
    TournamentStanding,
    TournamentSummary,
)
from games.contests.tournaments.scoring import place_entrants, points_for
from games.core.leaderboards.reading import Page, Ranking, Row
from games.core.plays.models import Play
from games.core.plays.visibility import is_shown_live
from games.players.models import Player, Role
from games.players.schemas import PlayerOut
from games.runtime.paging import API_PAGE_SIZE
from games.runtime.refusals import NotFound

MOST_WINNERS = 3


def summary(tournament: Tournament) -> TournamentSummary:
    terms = tournament.terms.report(seed_chosen=tournament.seed_chosen)
    return TournamentSummary.read(
        tournament, **terms, rounds=tournament.round_count, club=tournament.club_id
    )


def details(tournament: Tournament, rounds: list[Round]) -> TournamentDetails:
    again = tournament.again
    return TournamentDetails.read(
        tournament,
        **dict(summary(tournament)),
        organiser=PlayerOut.of(tournament.organiser) if tournament.organiser else None,
        held=bool(tournament.held_at),
        again=again.id if again and again.state != TournamentState.CANCELLED else None,
        schedule=[scheduled(tournament, round) for round in rounds],
        winners=list(map(PlayerOut.of, winners(tournament))),
    )


def winners(tournament: Tournament) -> list[Player]:
    if tournament.state != TournamentState.FINISHED:
        return []
    rows = read_standings(tournament, None, 1, MOST_WINNERS).rows
    return [row.player for row in rows if row.place == 1 and row.figures["points"]]


def scheduled(tournament: Tournament, round: Round) -> ScheduledRound:
    starts_at, deadline, deal = round.starts_at, round.deadline, round.deal
    if round.state == RoundState.WAITING:
        starts_at = None if tournament.held_at else starts_at
        deadline = starts_at + timedelta(seconds=tournament.time_limit) if starts_at else None
        if tournament.seed_chosen:
            deal = None  # A short seed could be guessed from its commitment, in time to practise.
    return ScheduledRound(
        number=round.number,
        state=RoundState(round.state),
        starts_at=starts_at,
        deadline=deadline,
        commitment=deal.commitment if deal else None,
        seed=deal.public_seed if deal else None,
        opening=deal.public_opening if deal else None,
    )


def report(
    tournament: Tournament, reader: Player | None, number: int = 1, *, has_rows: bool = True
) -> TournamentOut:
    # The standings are read last, so that they are never older than the schedule says.
    about = details(tournament, tournament.schedule())
    if has_rows:
        page = read_standings(tournament, reader, number, API_PAGE_SIZE)
    else:
        total = Ranking(tournament.leaderboard_id).total
        page = Page(1, max(1, ceil(total / API_PAGE_SIZE)), total, [], None)
    return TournamentOut(
        **dict(about),
        standings=list(map(standing, page.rows)),
        own=standing(page.own) if page.own else None,
        **page.paging,
    )


def read_standings(tournament: Tournament, reader: Player | None, number: int, size: int) -> Page:
    """Each row's figures gain its entrant's `state`."""
    page = Ranking(tournament.leaderboard_id).page(number, reader, size)
    players = [row.player for row in (*page.rows, page.own) if row]
    states = dict(tournament.entrants.filter(player__in=players).values_list("player", "state"))
    named = as_named_then(tournament, players)

    def shown(row: Row) -> Row:
        state = states.get(row.player.id, EntrantState.WITHDRAWN)
        return Row(row.place, named[row.player.id], {**row.figures, "state": state})

    own = shown(page.own) if page.own else None
    return page._replace(rows=list(map(shown, page.rows)), own=own)


def standing(row: Row) -> TournamentStanding:
    return TournamentStanding(place=row.place, player=PlayerOut.of(row.player), **row.figures)


def as_named_then(tournament: Tournament, players: Iterable[Player]) -> dict[str, Player]:
    """The players by id. A guest keeps the name that they played by, numbered if it was taken."""
    named = {player.id: player for player in players}
    if not (guests := [key for key, player in named.items() if player.is_guest]):
        return named
    theirs = Play.objects.filter(in_round__entrant=OuterRef("pk"), nickname__isnull=False)
    then = Subquery(theirs.order_by("-created_at").values("nickname")[:1])
    entrants = tournament.entrants.filter(player__role=Role.GUEST).annotate(
        name=Coalesce(then, "player__nickname")
    )
    namesakes = entrants.filter(name__in=entrants.filter(player__in=guests).values("name"))
    counts = Counter[str]()
    for key, name in namesakes.order_by("pk").values_list("player", "name"):
        counts[name] += 1
        if key in named:
            named[key] = copy(named[key])
            named[key].nickname = f"{name} #{counts[name]}" if counts[name] > 1 else name
    return named


def find_round(tournament: Tournament, number: int) -> Round:
    for round in tournament.schedule():
        if round.number == number:
            return round
    raise NotFound(gettext("There is no such round."))


def round_standings(
    tournament: Tournament, part: list[Placed], field_size: int
) -> list[RoundStanding]:
    found = Player.objects.filter(pk__in=[row.player for _, row in part])
    players = as_named_then(tournament, found)
    return [
        RoundStanding.read(
            row,
            play=row.play if row.end_reason or is_shown_live(players[row.player]) else "",
            place=place,
            points=points_for(place, field_size),
            player=PlayerOut.of(players[row.player]),
            ended=bool(row.end_reason),
        )
        for place, row in part
    ]


def round_report(
    tournament: Tournament, round: Round, page: int, size: int = API_PAGE_SIZE
) -> RoundOut:
    field = place_entrants(read_rows(round.deal_id))
    return RoundOut(
        **dict(scheduled(tournament, round)),
        standings=round_standings(tournament, field[(page - 1) * size : page * size], len(field)),
        total=len(field),
        page=page,
        pages=max(1, ceil(len(field) / size)),
    )
