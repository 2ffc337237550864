"""Giving a seat to a bot, and opening a race against a ghost."""

from itertools import chain, count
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
        alike = [seat.player for seat in change.seats if seat.player.bot_strength == strength]
        taken = {player.bot_number for player in alike}
        number = next(number for number in chain([0], count(2)) if number not in taken)
        bot = create_without_login(Role.BOT, bot_strength=strength, bot_number=number)
        seat_stand_in(race_id, bot, strength=strength)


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
    ghost = create_without_login(
        Role.GHOST,
        ghost_of=run.player.username or run.player.nickname,
        bot_strength=run.player.bot_strength,
        bot_number=run.player.bot_number,
    )
    script = list(zip(map(str, record.moves), record.times_ms or (), strict=True))
    seat_stand_in(race.id, ghost, source=run, runner=run.player, script=script)
    return find_race(race.id)
