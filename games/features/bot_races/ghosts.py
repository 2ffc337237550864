"""Opening a race against a ghost."""

from math import ceil

from django.db import transaction
from django.utils.translation import gettext

from games.contests.races.bots import seat_scripted
from games.contests.races.changes import changing
from games.contests.races.creating import create_race
from games.contests.races.models import Race
from games.core.plays.models import Play
from games.core.plays.reading import find_play
from games.core.plays.services import record_of
from games.core.plays.visibility import public_seed
from games.core.terms.values import MAX_TIME_LIMIT, Terms, default_time_limit
from games.players.models import Player, Role
from games.players.services import create_without_login
from games.runtime.refusals import Refusal

SPARE_SECONDS = 60


def find_run(play_id: str) -> Play:
    """Find a play, and refuse it unless it can be raced as a ghost."""
    run = find_play(play_id)
    public_seed(run.deal)
    if not run.end_reason:
        raise Refusal(409, "not_finished", gettext("Only a finished play can be raced."))
    if run.player.role == Role.GHOST:
        raise Refusal(409, "ghost", gettext("That play is itself a ghost of another."))
    if not run.seq:
        raise Refusal(409, "no_moves", gettext("That play has no moves to race against."))
    return run


def race_a_ghost(play_id: str, player: Player) -> Race:
    """Make a race on the run's own deal and terms. It starts when `player` is ready."""
    run = find_run(play_id)
    record = record_of(run)
    needed = ceil(run.time_ms / 1000) + SPARE_SECONDS
    time_limit = min(max(needed, default_time_limit(record.rules, run.deal.length)), MAX_TIME_LIMIT)
    terms = Terms(
        game=record.rules.key,
        length=run.deal.length,
        undo=run.undo_allowed,
        safe_undo=run.safe_undo,
        time_limit=time_limit,
        allowance=run.moves_left is not None,
        boards="open",
    )
    # A longer run makes its last moves at the deadline, so its ghost ranks just as the run does.
    times = (min(time_ms, 1000 * time_limit) for time_ms in record.times_ms or ())
    script = list(zip(map(str, record.moves), times, strict=True))[record.opening :]
    deal = run.deal.public_copy()
    with transaction.atomic():
        race = create_race(terms, [player], deal=deal)
        ghost = create_without_login(
            Role.GHOST,
            ghost_of=run.player.username or run.shown_player.nickname,
            bot_strength=run.player.bot_strength,
            bot_number=run.player.bot_number,
        )
        with changing(race.id) as change:
            seat_scripted(change, ghost, source=run, runner=run.player, script=script)
    return change.race
