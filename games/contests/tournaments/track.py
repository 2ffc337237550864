"""The order in which a running round is shown: who is nearest a win, and who would go on."""

from collections.abc import Mapping
from typing import NamedTuple

from games.contests.shared.field import Row, rank
from games.contests.tournaments.scoring import points_for


class Lane(NamedTuple):
    place: int
    is_through: bool | None = None
    total: int | None = None


def lanes(field: list[Row], points: Mapping[str, int], cut: int | None) -> dict[str, Lane]:
    """By player, best first. `points` are of everyone who is still in, from earlier rounds.

    A cut goes by total points, so before one the order adds what each place would earn.
    """
    by_progress = rank(field, lambda row: (-row.progress, row.best.order))
    if cut is None:
        return {row.player: Lane(place) for place, row in by_progress}
    places, last = {row.player: place for place, row in by_progress}, len(field) + 1
    totals = {
        player: before + (points_for(places[player], len(field)) if player in places else 0)
        for player, before in points.items()
    }
    order = sorted(totals, key=lambda player: (-totals[player], places.get(player, last)))
    return {player: Lane(at, at <= cut, totals[player]) for at, player in enumerate(order, 1)}
