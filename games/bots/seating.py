"""Giving a seat to a bot, and opening a race against a ghost."""

from itertools import chain, count
from math import ceil

from django.db import transaction
from django.dispatch import receiver
from django.utils.translation import gettext

from games.bots.jobs import UNWRITTEN_SCRIPTS, write_script
from games.bots.models import ScriptedPlay
from games.deals.models import Deal
from games.jobs.shares import enqueue_fairly
from games.players.models import Player, Role
from games.players.services import create_without_login
from games.plays.models import Play
from games.plays.reading import find_play
from games.plays.services import record_of
from games.plays.visibility import public_seed
from games.races.changes import changing
from games.races.checks import require_host, require_seat
from games.races.creating import create_race
from games.races.models import Race, find_race
from games.races.seating import join
from games.races.signals import rematch_opened
from games.races.starting import set_ready
from games.refusals import Refusal
from games.solver.ladder import Level
from games.terms.values import MAX_TIME_LIMIT, Terms, default_time_limit

SPARE_SECONDS = 60


def add_bot(race_id: str, host: Player, strength: Level) -> None:
    with changing(race_id) as change:
        require_host(change, host)
        bot = make_bot(strength, beside=[seat.player for seat in change.seats])
        seat_scripted(race_id, bot, strength=strength)


def make_bot(strength: Level, beside: list[Player]) -> Player:
    """A new bot, numbered if one of its strength is among the players `beside` it."""
    taken = {player.bot_number for player in beside if player.bot_strength == strength}
    number = next(number for number in chain([0], count(2)) if number not in taken)
    return create_without_login(Role.BOT, bot_strength=strength, bot_number=number)


def seat_scripted(race_id: str, player: Player, **fields: object) -> None:
    scripted = ScriptedPlay.objects.create(play=join(race_id, player).play, **fields)
    if scripted.script is None:
        enqueue_fairly(write_script, scripted.play_id, bounds=UNWRITTEN_SCRIPTS, code="solver_busy")
    set_ready(race_id, player)


def set_hurry(race_id: str, racer: Player, hurry: bool) -> None:
    with changing(race_id) as change:
        require_seat(change, racer)
        change.made = change.race.bots_hurry != hurry
        change.race.bots_hurry = hurry


@receiver(rematch_opened)
def _bots_accept(previous: Race, race: Race, **_: object) -> None:
    bots = ScriptedPlay.objects.filter(play__room=previous.id).select_related("play__player")
    for bot in bots.order_by("play__seat__number"):
        seat_scripted(race.id, bot.play.player, strength=bot.strength)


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
    )
    # A longer run makes its last moves at the deadline, so its ghost ranks just as the run does.
    times = (min(time_ms, 1000 * time_limit) for time_ms in record.times_ms or ())
    script = list(zip(map(str, record.moves), times, strict=True))[record.opening :]
    deal = Deal.of(record)
    with transaction.atomic():
        race = create_race(terms, [player], deal=deal)
        ghost = create_without_login(
            Role.GHOST,
            ghost_of=run.player.username or run.shown_player.nickname,
            bot_strength=run.player.bot_strength,
            bot_number=run.player.bot_number,
        )
        seat_scripted(race.id, ghost, source=run, runner=run.player, script=script)
    return find_race(race.id)
