"""Storing practice that was played in a browser with no network."""

from collections.abc import Iterator
from datetime import timedelta
from hashlib import sha256

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from games import engine
from games.contests.practice.services import (
    judge,
    practice_of,
    practise,
    store_judged,
    unsaved_start,
)
from games.core.deals.models import Deal
from games.core.deals.practice_sprints import is_public_sprint, public_sprint
from games.core.plays.models import Play
from games.core.plays.reading import find_play, read_log, replay_log
from games.core.plays.storage import Append
from games.ids import ID_LENGTH
from games.players.models import Player
from games.players.services import lock
from games.runtime.live.threads import heavy_turn
from games.runtime.refusals import Refusal

LONGEST_MS = 30 * 24 * 60 * 60 * 1000
MOST_BRANCHES = 8

Log = list[tuple[engine.Move, int]]


def upload(player: Player, key: str, record: engine.Record, *, stopped: bool) -> Play:
    """Store what is new in `record`, so that sending it again changes nothing.

    `key` is the id of the play that it goes on from, or else the sender's own name for it. If that
    play has gone another way since, the record becomes a play of its own.
    """
    times = record.times_ms or [0] * len(record.moves)
    log = [(move, min(ms, LONGEST_MS)) for move, ms in zip(record.moves, times, strict=True)]
    log, deal = log[record.opening :], _deal_of(record)
    with heavy_turn(len(record.moves)):
        for play_id in _ids_for(key, player):
            if play := practice_of(player, deal).select_related("deal").filter(pk=play_id).first():
                if _agrees(play, log):
                    return _add(play, log, stopped=stopped)
            elif play_id != key and not Play.objects.filter(pk=play_id).exists():
                return _create(player, deal, play_id, log, stopped=stopped)
    raise Refusal(409, "diverged", gettext("This game has gone on in too many different ways."))


def _deal_of(record: engine.Record) -> Deal:
    deal = Deal.of(record)
    graded = public_sprint(record.rules, record.seed) if is_public_sprint(deal) else None
    return graded or deal


def _ids_for(key: str, player: Player) -> Iterator[str]:
    """A sender never chooses a new play's id, as that is also the name of a room.

    The first that is made from the key leaves the player out, since a guest may log in meanwhile.
    """
    yield key
    for name in [key, *(f"{key} {player.id} {number}" for number in range(MOST_BRANCHES))]:
        yield sha256(name.encode()).hexdigest()[:ID_LENGTH]


def _agrees(play: Play, log: Log) -> bool:
    if play.end_reason and len(log) > play.seq:
        return False
    return all(stored == sent for (stored, _), (sent, _) in zip(read_log(play), log, strict=False))


def _create(player: Player, deal: Deal, play_id: str, log: Log, *, stopped: bool) -> Play:
    appends = judge(unsaved_start(player, deal, timezone.now()), log)
    with transaction.atomic():
        lock(player)
        if Play.objects.filter(pk=play_id).exists():
            raise _sent_twice()
        play = practise(player, deal, play_id=play_id)
        # Any other opening may leave as little to do as its sender likes.
        play.assisted |= bool(deal.opening) and not is_public_sprint(deal)
        play.started_at = play.paused_at = timezone.now()
        play.save(update_fields=["assisted", "started_at", "paused_at"])
    return _store(play, appends, stopped=stopped)


def _add(play: Play, log: Log, *, stopped: bool) -> Play:
    if play.end_reason or len(log) < play.seq:
        return play
    play.started_at = play.started_at or timezone.now()
    return _store(play, judge(replay_log(play), log[play.seq :]), stopped=stopped)


def _store(play: Play, appends: list[Append], *, stopped: bool) -> Play:
    """The play is marked first, so that no failure can leave a claimed time counting."""
    now, row = timezone.now(), Play.objects.filter(pk=play.pk, end_reason="")
    if appends:
        began = now - timedelta(milliseconds=appends[-1].outcome.time_ms)
        row.filter(seq=play.seq).update(uploaded_at=now, started_at=began, paused_at=now)
    last = appends[-1].outcome if appends else replay_log(play)
    if stopped and not last.end_reason:
        appends.append(Append([], last.resigned()))
    if not store_judged(play, appends):
        raise _sent_twice()
    return find_play(play.id)


def _sent_twice() -> Refusal:
    return Refusal(409, "busy", gettext("This game is being stored already. Try again."))
