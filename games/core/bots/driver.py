"""Makes the moves of bots and ghosts as they fall due, through the same judge and log as anyone's.

A lease keeps processes from doing each other's work. It need not be exact: if two did drive one
play, the log would take only one's moves, and they are the same moves.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from django.db.models import Q

from games.core.bots.models import ScriptedPlay
from games.core.plays import inflight
from games.core.plays.reading import find_play, replay_log
from games.core.plays.snapshots import Snapshot
from games.core.plays.storage import Append, store
from games.engine import Move, parse_move
from games.ids import PROCESS_ID
from games.runtime.jobs import claims
from games.runtime.live.housekeeping import Guard
from games.runtime.live.hub import hub

LEASE = timedelta(seconds=4)
REVIEW_EVERY = timedelta(milliseconds=500)
MOVES_A_WRITE = 500


@dataclass
class _Run:
    script: list[tuple[Move, int]]
    play: Snapshot
    hurry: bool = False
    """Whether the remaining moves are made at once, with their own times."""

    def due_at(self, seq: int) -> datetime:
        """When the move after `seq` is due. The script's end is due with its last move."""
        assert self.play.started_at
        time_ms = self.script[min(seq, len(self.script) - 1)][1] if self.script else 0
        return self.play.started_at + timedelta(milliseconds=time_ms)

    def advance(self, now: datetime, most: int) -> Append | None:
        play, moves = self.play, list[tuple[Move, int]]()
        while not play.end_reason and len(moves) < most:
            if (at := self.due_at(play.seq)) > now and not self.hurry:
                break
            if play.seq == len(self.script) or not play.is_running(at):
                play = play.resigned()
            else:
                move = self.script[play.seq][0]
                play = play.after(move, at)
                moves.append((move, play.time_ms))
        return None if play is self.play else Append(moves, play)


class Driver:
    """A chore that makes the moves that are due, and returns the time to call it next."""

    def __init__(self) -> None:
        self._runs: dict[str, _Run] = {}
        self._review_at: datetime | None = None
        self._has_claims = False
        self._guard = Guard()

    def __call__(self, now: datetime) -> datetime:
        try:
            if self._review_at is None or now >= self._review_at:
                self._review(now)
                self._review_at = now + REVIEW_EVERY
            endings = self._move(now)
        except Exception:
            inflight.hold_from(self, None)
            raise
        # A race is not decided while a bot's earlier move is still to be made.
        next_move = min((run.due_at(run.play.seq) for run in self._runs.values()), default=None)
        is_hurrying = any(run.hurry for run in self._runs.values())
        inflight.hold_from(self, min(now, next_move or now) if is_hurrying else next_move)
        for job in endings:
            claims.run(job)
        return now if is_hurrying else min(self._review_at, next_move or self._review_at)

    def _review(self, now: datetime) -> None:
        """Claim the scripts that no process is running, and release those that are done."""
        undone = ScriptedPlay.objects.filter(is_done=False)
        ours, free = undone.filter(driver=PROCESS_ID), undone.filter(driven_until__lt=now)
        columns = ["pk", "driven_until", "play__end_reason", "play__started_at"]
        found = {*free.values_list(*columns)}
        if self._has_claims:
            found |= {*ours.values_list(*columns)}
        if ended := [pk for pk, _, end_reason, _ in found if end_reason]:
            ScriptedPlay.objects.filter(pk__in=ended).update(is_done=True, script=None)
        playing = {pk: until for pk, until, reason, begun in found if begun and not reason}
        if wanted := [pk for pk, until in playing.items() if until < now + LEASE / 2]:
            claimable = ScriptedPlay.objects.filter(Q(driver=PROCESS_ID) | Q(driven_until__lt=now))
            claimable.filter(pk__in=wanted).update(driver=PROCESS_ID, driven_until=now + LEASE)
        self._has_claims = bool(playing)
        written = ours.filter(script__isnull=False, play__end_reason="")
        hurries = dict(written.values_list("pk", "hurries")) if playing else {}
        self._runs = {key: run for key, run in self._runs.items() if key in hurries}
        for play_id in hurries.keys() - self._runs.keys():
            self._guard.run(play_id, partial(self._take_up, play_id), now)
        for play_id, run in self._runs.items():
            run.hurry = hurries[play_id]

    def _take_up(self, play_id: str) -> None:
        stored = ScriptedPlay.objects.get(pk=play_id).script or ()
        script = [(parse_move(text), time_ms) for text, time_ms in stored]
        self._runs[play_id] = _Run(script, replay_log(find_play(play_id)))

    def _move(self, now: datetime) -> list[claims.Job]:
        """Store the moves that are due, and return the jobs of the plays that they ended."""
        appends, room_left = [], MOVES_A_WRITE
        for run in sorted(self._runs.values(), key=lambda run: run.hurry):
            if room_left > 0 and (append := run.advance(now, room_left)):
                appends.append(append)
                room_left -= len(append.moves)
        for append, stored in zip(appends, store(appends) if appends else (), strict=True):
            play = append.outcome
            if stored:
                self._runs[play.play_id].play = play
                hub.publish_from_thread(play.room, *play.news())
            if play.end_reason or not stored:
                del self._runs[play.play_id]
        return [append.ending for append in appends if append.ending]
