"""Giving a seat to a bot, and opening a race against a ghost."""

from math import ceil

from django.db import transaction

from games.players.models import Player, Role
from games.players.services import create_without_login
from games.plays.models import Play
from games.plays.reading import find_play
from games.plays.services import public_seed, record_of
from games.races import seating
from games.races.changes import changing
from games.races.models import MAX_TIME_LIMIT, Race, find_race
from games.refusals import Refusal
from games.solver import Strength
from games.standins.models import StandIn

SPARE_SECONDS = 60


def add_bot(race_id: str, host: Player, strength: Strength) -> None:
    with changing(race_id) as change:
        seating.require_host(change, host)
        taken = {seat.player.name for seat in change.seats}
        first = f"{strength.capitalize()} bot"
        names = [first, *(f"{first} {number}" for number in range(2, len(taken) + 2))]
        name = next(name for name in names if name not in taken)
        seat_stand_in(race_id, create_without_login(Role.BOT, name), strength=strength)


def seat_stand_in(race_id: str, player: Player, **fields: object) -> None:
    StandIn.objects.create(play=seating.join(race_id, player).play, **fields)
    seating.set_ready(race_id, player)


def find_run(play_id: str) -> Play:
    """A play that can be raced as a ghost."""
    run = find_play(play_id)
    public_seed(run.deal)
    if not run.end_reason:
        raise Refusal(409, "not_finished", "Only a finished play can be raced.")
    if run.player.role == Role.GHOST:
        raise Refusal(409, "ghost", "That play is itself a ghost of another.")
    if not run.seq:
        raise Refusal(409, "no_moves", "That play has no moves to race against.")
    return run


@transaction.atomic
def race_a_ghost(play_id: str, player: Player) -> Race:
    """On the run's own deal and terms. It starts when `player` is ready."""
    run = find_run(play_id)
    record = record_of(run)
    needed = ceil(run.time_ms / 1000) + SPARE_SECONDS
    race = seating.open_race(
        player,
        record.rules,
        seed=record.seed,
        undo_allowed=run.undo_allowed,
        time_limit=min(max(needed, seating.default_time_limit(record.rules)), MAX_TIME_LIMIT),
    )
    ghost = create_without_login(Role.GHOST, f"Ghost of {run.player.name}")
    script = list(zip(map(str, record.moves), record.times_ms or (), strict=True))
    seat_stand_in(race.id, ghost, source=run, runner=run.player, script=script)
    return find_race(race.id)
