"""How far a player has climbed the ladder of bots. It is read from their races."""

from collections import defaultdict
from typing import NamedTuple

from django.db.models import Q

from games.engine import GAMES
from games.players.made_names import BOT_NAMES
from games.players.models import Player, Role
from games.solver.ladder import RUNGS, Level


class Climb(NamedTuple):
    beaten: list[Level]
    """Lowest first."""

    @property
    def height(self) -> int:
        return list(RUNGS).index(self.beaten[-1]) + 1 if self.beaten else 0

    @property
    def next(self) -> Level | None:
        """The rung above the highest that was beaten."""
        return next(iter(list(RUNGS)[self.height :]), None)

    @property
    def next_name(self) -> str:
        return BOT_NAMES[self.next] if self.next else ""


def climbs(player: Player) -> dict[str, Climb]:
    """By game. A win counts if it was outright, over one bot, on a deal that nobody had seen.

    If that was a sprint with an allowance, the race must have kept to it.
    """
    wins = player.seats.filter(
        Q(race__allowance=True) | Q(race__deal__allowance=None),
        place=1,
        play__voided=False,
        race__size=2,
        race__seed_chosen=False,
        race__seats__place=2,
        race__seats__play__excluded_at=None,
        race__seats__player__role=Role.BOT,
    )
    beaten = defaultdict(set)
    for game, level in wins.values_list(
        "race__deal__game", "race__seats__player__bot_strength"
    ).distinct():
        beaten[game].add(level)
    return {game: Climb([level for level in RUNGS if level in beaten[game]]) for game in GAMES}
