"""The order in which a running round is shown: who is nearest a win, and who would go on."""

from collections.abc import Mapping
from typing import NamedTuple

from games.contests.shared.field import Row, rank
from games.contests.tournaments.scoring import points_for


class Lane(NamedTuple):
    place: int
    is_through: bool | None


def lanes(field: list[Row], points: Mapping[str, int], cut: int | None) -> dict[str, Lane]:
    """By player, best first. `points` are of everyone who is still in, from earlier rounds.

    A cut goes by total points, so before one the order adds what each place would earn.
    """
    by_progress = rank(field, lambda row: (-row.progress, row.best.order))
    if cut is None:
        return {row.player: Lane(place, None) for place, row in by_progress}
    earned = {row.player: points_for(place, len(field)) for place, row in by_progress}
    last = len(field) + 1
    places = {row.player: place for place, row in by_progress}
    order = sorted(points, key=lambda p: (-points[p] - earned.get(p, 0), places.get(p, last)))
    return {player: Lane(place, place <= cut) for place, player in enumerate(order, 1)}
