"""Giving a seat to a bot or a ghost."""

from django.utils.translation import gettext

from games.contests.races.changes import RaceChange, changing
from games.contests.races.checks import require_host, require_seat
from games.contests.races.models import Race
from games.contests.races.seating import sit_down
from games.contests.races.settling import pace_bots
from games.contests.races.starting import mark_ready
from games.core.bots.jobs import UNWRITTEN_SCRIPTS, write_script
from games.core.bots.making import make_bot
from games.core.bots.models import ScriptedPlay
from games.players.models import Player
from games.runtime.jobs.shares import enqueue_fairly
from games.runtime.refusals import Refusal
from games.solver.ladder import Level


def add_bot(race_id: str, host: Player, strength: Level) -> None:
    with changing(race_id) as change:
        require_host(change, host)
        if change.race.is_any_time:
            raise Refusal(409, "people_only", gettext("A race at any time is for people."))
        bot = make_bot(strength, beside=[seat.player for seat in change.seats])
        seat_scripted(change, bot, strength=strength)


def seat_scripted(change: RaceChange, player: Player, **fields: object) -> None:
    seat = sit_down(change, player)
    scripted = ScriptedPlay.objects.create(play=seat.play, **fields)
    if scripted.script is None:
        enqueue_fairly(write_script, scripted.play_id, bounds=UNWRITTEN_SCRIPTS, code="solver_busy")
    mark_ready(change, seat)


def set_hurry(race_id: str, racer: Player, hurry: bool) -> None:
    with changing(race_id) as change:
        require_seat(change, racer)
        change.made = change.race.bots_hurry != hurry
        change.race.bots_hurry = hurry
        pace_bots(change)


def seat_bots_again(previous: Race, race: Race) -> None:
    """A bot accepts every rematch."""
    bots = ScriptedPlay.objects.filter(play__room=previous.id).select_related("play__player")
    for bot in bots.order_by("play__seat__number"):
        with changing(race.id) as change:
            seat_scripted(change, bot.play.player, strength=bot.strength)
