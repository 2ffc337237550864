"""Asking for a review, and reporting how far it has got."""

from contextlib import suppress
from hashlib import sha256
from typing import Any

from django.db import transaction
from django.utils.translation import gettext

from games.engine import Record, parse_move
from games.features.replays.jobs import make_review, note_interest
from games.features.replays.models import Review
from games.features.replays.schemas import Finding, ReviewOut, ReviewProgress, Step, TurningPointOut
from games.features.replays.timelines import start_of, steps_from, untimed
from games.runtime.jobs.claims import is_enqueued
from games.runtime.jobs.shares import enqueue_fairly
from games.runtime.live.fair_queue import Bounds, Busy
from games.runtime.live.threads import heavy_turn
from games.runtime.refusals import NotFound
from games.solver.reasons import reason_for

WAITING = Bounds(total=200, a_network=60, a_player=60)


def ask_for(played: Record, known_win: str = "") -> Review:
    """`known_win` begins at the deal, so in a sprint it includes the opening."""
    game = played.replay()
    moves = (*played.moves[: played.opening], *game.line())
    words = [game.rules.key, game.seed, *map(str, moves)]
    text = " ".join([*words, f"opening:{played.opening}"] if played.opening else words)
    key = sha256(text.encode()).hexdigest()[:32]
    if stored := Review.objects.filter(pk=key).first():
        newest_part = "par" if played.opening else "chances"
        if stored.finding and stored.is_done and newest_part not in stored.finding:
            # An older review lacks a part. Finding that is too slow for a migration.
            stored.finding["awaits_chances"] = 1
            stored.save(update_fields=["finding"])
        return follow(key)
    record = Record(game.rules, game.seed, moves, opening=played.opening)
    known_win = " ".join(known_win.split()[played.opening :])
    fields: dict[str, Any] = {"record": record.to_json(), "known_win": known_win}
    if game.status() == "won":
        fields["finding"] = {"verdict": "won", "depth": game.depth, "win": [], "awaits_chances": 1}
    with transaction.atomic():
        review, _ = Review.objects.get_or_create(pk=key, defaults=fields)
        _keep_wanted(review)
    return review


def follow(key: str) -> Review:
    """Find a review. Asking after an unfinished one keeps it in the queue, or puts it back."""
    if not (review := Review.objects.filter(pk=key).first()):
        raise NotFound(gettext("There is no such review."))
    with suppress(Busy):
        _keep_wanted(review)
    return review


def _keep_wanted(review: Review) -> None:
    if not review.is_done:
        note_interest(review.id)
        if not is_enqueued(make_review, review.id):
            enqueue_fairly(make_review, review.id, bounds=WAITING, code="solver_busy")


def report(review: Review) -> ReviewOut:
    found = (review.finding if review.is_done else review.progress) or {}
    progress = ReviewProgress(**found) if found and not review.is_done else None
    finding, points = None, found.get("turning_points")
    if review.finding or points:
        record = Record.from_json(review.record)
        with heavy_turn(len(record.moves)):
            finding = _finding(record, review.finding) if review.finding else None
            points = points and [_turning_point(record, point) for point in points]
    return ReviewOut(
        id=review.id,
        state="done" if review.is_done else "running" if progress else "queued",
        progress=progress,
        finding=finding,
        chances=found.get("chances", []),
        turning_points=points,
        par=found.get("par", []),
    )


def _finding(record: Record, stored: dict[str, Any]) -> Finding:
    depth, line = stored["depth"], record.moves[record.opening :]
    there = record.start().play_all(line[:depth])
    steps = steps_from(there, untimed(map(parse_move, stored["win"])), start_of(record))
    win = list(map(Step.model_validate_json, steps))
    played = str(line[depth]) if win and depth < len(line) else None
    return Finding(verdict=stored["verdict"], depth=depth, played=played, win=win)


def _turning_point(record: Record, stored: dict[str, Any]) -> TurningPointOut:
    depth, line, reason = stored["depth"], record.moves[record.opening :], None
    if stored["better"]:
        there = record.start().play_all(line[:depth])
        reason = gettext(reason_for(there, parse_move(stored["better"])).value)
    return TurningPointOut(**stored, played=str(line[depth]), reason=reason)
