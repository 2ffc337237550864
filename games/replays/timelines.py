"""A log as a page can play it: the first view, and what each move changed."""

from collections.abc import Iterable
from typing import Any

from msgspec import to_builtins

from games.engine import Game, Move, Record, View
from games.players.schemas import PlayerOut
from games.plays.models import Play
from games.plays.services import record_of
from games.replays.schemas import ReplayOut, Step, Track

UNTIMED_STEP_MS = 800


def replay_of_plays(plays: list[Play]) -> ReplayOut:
    """The replay of some plays of one deal. It is refused while the seed is secret."""
    records, deal = [record_of(play) for play in plays], plays[0].deal
    tracks = [
        _track(record).model_copy(
            update={
                "play": play.id,
                "player": PlayerOut.of(play.player),
                "end_reason": play.end_reason,
                "assisted": play.assisted,
                "voided": play.voided,
            }
        )
        for play, record in zip(plays, records, strict=True)
    ]
    # Only a deal from the pool was ever secret, and so committed to.
    return _replay(records[0], deal.commitment if deal.winning_line else None, tracks)


def replay_of_record(record: Record, commitment: str | None) -> ReplayOut:
    record.replay()  # It names the first illegal move.
    return _replay(record, commitment, [_track(record)])


def untimed(moves: Iterable[Move]) -> list[tuple[Move, int]]:
    return [(move, number * UNTIMED_STEP_MS) for number, move in enumerate(moves, 1)]


def steps_from(game: Game, log: Iterable[tuple[Move, int]]) -> list[Step]:
    steps, view, latest_ms = [], game.view(), 0
    for move, time_ms in log:
        game, before = game.play(move), view
        view, latest_ms = game.view(), max(latest_ms, time_ms)
        steps.append(Step(move=str(move), time_ms=latest_ms, changes=_changes(before, view)))
    return steps


def _replay(record: Record, commitment: str | None, tracks: list[Track]) -> ReplayOut:
    return ReplayOut(
        game=record.rules.key,
        seed=record.seed,
        commitment=commitment,
        timed=record.times_ms is not None,
        deal=to_builtins(Game.deal(record.rules, record.seed).view()),
        tracks=tracks,
    )


def _track(record: Record) -> Track:
    moves, times = record.moves, record.times_ms
    log = untimed(moves) if times is None else list(zip(moves, times, strict=True))
    steps = steps_from(Game.deal(record.rules, record.seed), log)
    return Track(play=None, player=None, end_reason=None, steps=steps)


def _changes(before: View, after: View) -> dict[str, Any]:
    parts = ("foundations", "stock", "waste")
    changes = {p: getattr(after, p) for p in parts if getattr(after, p) != getattr(before, p)}
    piles = enumerate(zip(before.tableau, after.tableau, strict=True))
    if changed := {str(index): new for index, (old, new) in piles if new != old}:
        changes["tableau"] = changed
    return dict(to_builtins(changes))
