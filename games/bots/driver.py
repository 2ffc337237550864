"""Makes the moves of bots and ghosts as they fall due, through the same judge and log as anyone's.

A lease keeps processes from doing each other's work. It need not be exact: if two did drive one
play, the log would take only one's moves, and they are the same moves.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef, Q

from games.bots.jobs import write_script
from games.bots.models import ScriptedPlay
from games.engine import Move, parse_move
from games.ids import PROCESS_ID
from games.jobs import claims
from games.live.hub import hub
from games.players.models import SCRIPTED_ROLES
from games.plays.models import Play
from games.plays.reading import find_play, take_snapshot
from games.plays.snapshots import Snapshot
from games.plays.storage import Append, store
from games.races.models import RaceState

LEASE = timedelta(seconds=4)
REVIEW_EVERY = timedelta(milliseconds=500)


@dataclass
class _Run:
    script: list[tuple[Move, int]]
    play: Snapshot
    hurry: bool = False
    """If no person is still racing, the remaining moves are made at once, with their own times."""

    def due_at(self, seq: int) -> datetime:
        """When the move after `seq` is due. The script's end is due with its last move."""
        assert self.play.started_at
        time_ms = self.script[min(seq, len(self.script) - 1)][1] if self.script else 0
        return self.play.started_at + timedelta(milliseconds=time_ms)

    def advance(self, now: datetime) -> Append | None:
        play, moves = self.play, []
        while not play.end_reason and ((at := self.due_at(play.seq)) <= now or self.hurry):
            if play.seq == len(self.script) or not play.is_running(at):
                play = play.resigned()
            else:
                move = self.script[play.seq][0]
                play = play.after(move, at)
                moves.append((move, play.time_ms))
        return None if play is self.play else Append(moves, play)


class Driver:
    """Housekeeping calls this, and it returns when its next move is due."""

    def __init__(self) -> None:
        self._runs: dict[str, _Run] = {}
        self._review_at: datetime | None = None

    def __call__(self, now: datetime) -> datetime:
        if self._review_at is None or now >= self._review_at:
            self._review(now)
            self._review_at = now + REVIEW_EVERY
        self._move(now)
        return min([self._review_at, *(run.due_at(run.play.seq) for run in self._runs.values())])

    def _review(self, now: datetime) -> None:
        """Claim the scripts that no process is running, and release those that are done."""
        undone = ScriptedPlay.objects.filter(is_done=False)
        if ended := list(undone.exclude(play__end_reason="").values_list("pk", flat=True)):
            ScriptedPlay.objects.filter(pk__in=ended).update(is_done=True, script=None)
        racing = undone.filter(play__seat__race__state__in=(RaceState.COUNTDOWN, RaceState.RUNNING))
        expiring = Q(driver=PROCESS_ID, driven_until__lt=now + LEASE / 2) | Q(driven_until__lt=now)
        if wanted := list(racing.filter(expiring).values_list("pk", flat=True)):
            claimed = ScriptedPlay.objects.filter(expiring, pk__in=wanted)
            claimed.update(driver=PROCESS_ID, driven_until=now + LEASE)

        people = Play.objects.filter(room=OuterRef("play__room"), end_reason="")
        ours = racing.filter(driver=PROCESS_ID).annotate(
            opposed=Exists(people.exclude(player__role__in=SCRIPTED_ROLES))
        )
        runs = {}
        for play_id, opposed in ours.values_list("pk", "opposed"):
            if run := self._runs.get(play_id) or self._take_up(play_id):
                run.hurry = not opposed
                runs[play_id] = run
        self._runs = runs

    def _take_up(self, play_id: str) -> _Run | None:
        scripted, play = ScriptedPlay.objects.get(pk=play_id), find_play(play_id)
        if scripted.script is None:
            # A bot that was seated by release 0.1.0 has no job yet.
            claims.enqueue_once(write_script, play_id)
            return None
        if not play.started_at or play.end_reason:
            return None
        script = [(parse_move(text), time_ms) for text, time_ms in scripted.script]
        return _Run(script, take_snapshot(play))

    def _move(self, now: datetime) -> None:
        appends = [append for run in self._runs.values() if (append := run.advance(now))]
        for append, stored in zip(appends, store(appends) if appends else (), strict=True):
            play = append.outcome
            if stored:
                self._runs[play.play_id].play = play
                hub.publish_from_thread(play.room, *play.news())
            if play.end_reason or not stored:
                del self._runs[play.play_id]
            if append.ending:
                claims.run(append.ending)
