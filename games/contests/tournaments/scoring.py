"""Storing a round's points, and posting the standings and the league that follow from them.

Each is worked out afresh from the plays, so doing one twice changes nothing.
"""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import Count, Sum

from games.chunks import execute_for_rows, fetch_for_keys
from games.contests.clubs.models import Season
from games.contests.shared.field import Placed, Row, rank, read_rows
from games.contests.tournaments.changes import TournamentChange
from games.contests.tournaments.models import (
    MOST_ROUNDS,
    Entrant,
    EntrantState,
    Round,
    RoundPlay,
    RoundState,
    TournamentState,
)
from games.core.leaderboards.models import Entry
from games.core.leaderboards.posting import Result, lock_leaderboards, post_many
from games.core.plays.models import Play
from games.players.models import Player, Role

_PLAYS = RoundPlay._meta.db_table
_STORE_POINTS = f"""
    UPDATE {_PLAYS} SET place = column2, points = column3
    FROM (VALUES {{rows}}) AS placed WHERE play_id = column1
"""
_TOTALS = f"""
    SELECT e.player_id, e.state, e.out_in, u.is_active, COUNT(r.points),
        COALESCE(SUM(r.points), 0), COALESCE(SUM(p.best_home), 0), COALESCE(SUM(p.best_time_ms), 0)
    FROM {Entrant._meta.db_table} e
    JOIN {Player._meta.db_table} u ON u.id = e.player_id
    LEFT JOIN {_PLAYS} r ON r.entrant_id = e.id AND r.points IS NOT NULL
    LEFT JOIN {Play._meta.db_table} p ON p.id = r.play_id
    WHERE {{which}} GROUP BY e.player_id, e.state, e.out_in, u.is_active
"""
_ALL_TOTALS = _TOTALS.format(which="e.tournament_id IN ({keys})")
_SOME_TOTALS = _TOTALS.format(which="e.tournament_id = %s AND e.player_id IN ({keys})")
_STAGE, _FINAL_BAND = 10**17, -1000
"""These lie beyond the keys and the bands that points can reach."""


def place_entrants(rows: Iterable[Row]) -> list[Placed]:
    """A round's field has only the plays with a move."""
    return rank(row for row in rows if row.counts and row.moves)


def points_for(place: int, field: int) -> int:
    """The share of the field that is level or behind, out of 100."""
    return 100 * (field - place + 1) // field


def score_round(round: Round) -> None:
    round.plays.filter(points__isnull=False).update(place=None, points=None)
    field = place_entrants(read_rows(round.deal_id))
    scored = [(row.play, place, points_for(place, len(field))) for place, row in field]
    execute_for_rows(_STORE_POINTS, scored)


def post_standings(change: TournamentChange, *only: str) -> dict[str, Result | None]:
    """Post everyone's totals, or `only` those of some players. Return them by player."""
    tournament = change.tournament
    lock_leaderboards([board := tournament.leaderboard_id])
    if only:
        totals = fetch_for_keys(_SOME_TOTALS, only, tournament.id, width=8)
    else:
        totals = fetch_for_keys(_ALL_TOTALS, [tournament.id], width=8)
    finished = sum(round.state == RoundState.FINISHED for round in change.rounds)
    results: dict[str, Result | None] = dict.fromkeys(only)
    # Once it is over, its table keeps its players. A guest's place may pass to their account.
    placed = _on_the_board(board) if tournament.is_over else set()
    placed.update(only if placed.intersection(only) else ())
    final = _places_in_the_final(change)
    for player, state, out_in, is_active, played, points, home, time_ms in totals:
        # A missed round counts as the whole time, so that skipping one never wins a tie.
        time_ms = int(time_ms) + (finished - played) * tournament.time_limit * 1000
        stands = (
            player in placed if tournament.is_over else is_active and state != EntrantState.REMOVED
        )
        result = _standing(points, home, time_ms)
        if player in final:
            result = result._replace(band=_FINAL_BAND, key=final[player] - _STAGE)
        elif out_in and tournament.final_decides:
            behind = MOST_ROUNDS + 1 - out_in
            result = result._replace(band=behind, key=result.key + behind * _STAGE)
        results[player] = result if stands else None
    post_many({(board, player): result for player, result in results.items()})
    change.made = True
    return results


def _places_in_the_final(change: TournamentChange) -> dict[str, int]:
    tournament = change.tournament
    if not (tournament.final_decides and tournament.state == TournamentState.FINISHED):
        return {}
    played = RoundPlay.objects.filter(round=change.rounds[(tournament.round or 1) - 1])
    places = played.values_list("entrant__player", "place")
    return {player: place for player, place in places if place}


def _standing(points: int, home: int, time_ms: int) -> Result:
    """The key packs the order into one number: most points, most cards home, least time."""
    key = -(points * 10**4 + home) * 10**9 + time_ms
    return Result(-points // 10, key, {"points": points, "home": home, "time_ms": time_ms})


@transaction.atomic
def post_league(season: Season) -> None:
    lock_leaderboards([board := season.leaderboard_id])
    counted = RoundPlay.objects.filter(round__tournament__season=season, points__isnull=False)
    totals = (
        counted.exclude(entrant__state=EntrantState.REMOVED)
        .filter(round__may_be_known=False)
        .values_list("entrant__player", "entrant__player__role")
        .annotate(Sum("points"), Count("entrant", distinct=True))
    )
    earned = {player: (points, count) for player, _, points, count in totals}
    players = {player for player, role, _, _ in totals if role == Role.MEMBER}
    placed = _on_the_board(board)
    if following := season.club.seasons.filter(number=season.number + 1).first():
        # A closed season keeps its players. Its last tournament may be posted just after the close.
        members = season.club.members().filter(created_at__lte=following.began_at)
        players = placed | players.intersection(members.values_list("player", flat=True))
    results: dict[str, Result | None] = dict.fromkeys(placed)
    for player in players:
        points, count = earned.get(player, (0, 0))
        results[player] = Result(-points // 100, -points, {"points": points, "tournaments": count})
    post_many({(board, player): result for player, result in results.items()})


def _on_the_board(board: str) -> set[str]:
    return set(Entry.objects.filter(leaderboard=board).values_list("player", flat=True))
