"""A log as a page can play it: the first view, and what each move changed."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Raw, to_builtins
from msgspec.json import encode

from games.core.plays.courses import DEALT, Moment, Start
from games.core.plays.models import Play
from games.core.plays.services import record_of
from games.engine import Game, Move, Record, View
from games.features.replays.schemas import ReplayOut, Track
from games.players.schemas import PlayerOut

UNTIMED_STEP_MS = 800


def replay_of_plays(plays: list[Play]) -> bytes:
    """A `ReplayOut` as JSON, for some plays of one deal. It is refused while the seed is secret."""
    deal, tracks = plays[0].deal, []
    for play in plays:
        record = record_of(play)
        about = Track.read(play, play=play.id, player=PlayerOut.of(play.shown_player), steps=[])
        tracks.append((about, record))
    # Only a deal from the pool was ever secret, and so committed to.
    return replay_of_records(tracks, deal.commitment if deal.winning_line else None)


def replay_of_record(record: Record, commitment: str | None) -> bytes:
    record.replay()  # It names the first illegal move.
    about = Track(play=None, player=None, end_reason=None, steps=[])
    return replay_of_records([(about, record)], commitment)


def untimed(moves: Iterable[Move]) -> list[tuple[Move, int]]:
    return [(move, number * UNTIMED_STEP_MS) for number, move in enumerate(moves, 1)]


def start_of(record: Record) -> Start:
    return Start.after(record.opening, record.rules, record.start().position)


def steps_from(game: Game, log: Iterable[tuple[Move, int]], start: Start) -> Iterator[bytes]:
    """Each `Step` as JSON. As objects, a long log's steps would take ten times the memory."""
    moment, view = Moment.first(game, start), game.view()
    for move, time_ms in log:
        moment, before = moment.after(move, time_ms), view
        view, facts = moment.game.view(), {"move": str(move), "time_ms": moment.latest.time_ms}
        yield encode({**facts, "progress": moment.progress, "changes": _changes(before, view)})


def replay_of_records(played: list[tuple[Track, Record]], commitment: str | None) -> bytes:
    record, tracks = played[0][1], [_track(*each) for each in played]
    about = ReplayOut(
        game=record.rules.key,
        seed=record.seed,
        commitment=commitment,
        timed=record.times_ms is not None,
        deal=to_builtins(record.start().view()),
        opening=None,
        tracks=[],
    )
    return encode({**about.model_dump(), "opening": _opening(record), "tracks": tracks})


def _opening(record: Record) -> dict[str, Any] | None:
    if not record.opening:
        return None
    game = Game.deal(record.rules, record.seed)
    steps = b",".join(steps_from(game, untimed(record.moves[: record.opening]), DEALT))
    return {"deal": game.view(), "steps": Raw(b"[%b]" % steps)}


def _track(about: Track, record: Record) -> dict[str, Any]:
    moves, times = record.moves[record.opening :], record.times_ms
    log = (
        untimed(moves) if times is None else list(zip(moves, times[record.opening :], strict=True))
    )
    steps = b",".join(steps_from(record.start(), log, start_of(record)))
    return {**about.model_dump(), "steps": Raw(b"[" + steps + b"]")}


def _changes(before: View, after: View) -> dict[str, Any]:
    parts = ("foundations", "stock", "waste")
    changes = {p: getattr(after, p) for p in parts if getattr(after, p) != getattr(before, p)}
    piles = enumerate(zip(before.tableau, after.tableau, strict=True))
    if changed := {str(index): new for index, (old, new) in piles if new != old}:
        changes["tableau"] = changed
    return changes
