"""Asking for a review, and working through those that were asked for."""

from datetime import datetime, timedelta
from hashlib import sha256
from typing import Any

from django.db import connection
from django.utils import timezone

from games.engine import Game, Position, Record, parse_move
from games.live import workers
from games.refusals import NotFound, Refusal
from games.replays.models import Review
from games.replays.schemas import Finding, ReviewOut, ReviewProgress
from games.replays.timelines import steps_from, untimed
from games.solver import Solution, last_winnable
from games.solver.search import timed

SECONDS = 30
LONGEST_QUEUE = 20
_CLAIM_SPARE = timedelta(seconds=15)


def ask_for(game: Game, known_win: str = "") -> Review:
    text = " ".join([game.rules.key, game.seed, *map(str, game.line())])
    key = sha256(text.encode()).hexdigest()[:32]
    if review := Review.objects.filter(pk=key).first():
        return review
    if Review.objects.filter(finding__isnull=True).count() >= LONGEST_QUEUE:
        raise Refusal(429, "solver_busy", "Many reviews are waiting. Try again in a few minutes.")
    record = Record(game.rules, game.seed, tuple(game.line()))
    fields: dict[str, Any] = {"record": record.to_json(), "known_win": known_win}
    if game.status() == "won":
        fields["finding"] = {"verdict": "won", "depth": game.depth, "win": []}
    return Review.objects.get_or_create(pk=key, defaults=fields)[0]


def find_review(key: str) -> Review:
    if review := Review.objects.filter(pk=key).first():
        return review
    raise NotFound("review")


def report(review: Review) -> ReviewOut:
    if review.finding is None:
        progress = ReviewProgress(**review.progress) if review.progress else None
        return ReviewOut(
            id=review.id, state="running" if progress else "queued", progress=progress, finding=None
        )
    record, depth = Record.from_json(review.record), review.finding["depth"]
    there = Game.deal(record.rules, record.seed).play_all(record.moves[:depth])
    win = steps_from(there, untimed(map(parse_move, review.finding["win"])))
    played = str(record.moves[depth]) if win and depth < len(record.moves) else None
    finding = Finding(verdict=review.finding["verdict"], depth=depth, played=played, win=win)
    return ReviewOut(id=review.id, state="done", progress=None, finding=finding)


def review_next(now: datetime) -> datetime | None:
    """A chore that takes long, and so has a thread to itself."""
    unclaimed = Review.objects.filter(finding__isnull=True, claimed_until__lte=now)
    review = unclaimed.order_by("asked_at").first()
    if review and unclaimed.filter(pk=review.pk).update(claimed_until=now + _CLAIM_SPARE):
        finding = _Study(review).conclude()
        Review.objects.filter(pk=review.pk, finding__isnull=True).update(finding=finding)
    return now if review else None


class _Study:
    def __init__(self, review: Review) -> None:
        self._review = review
        self._record = Record.from_json(review.record)
        self._spent = 0.0
        self._winnable: int | None = None
        self._deal_is_lost = False

    def conclude(self) -> dict[str, Any]:
        rules, seed, line = self._record.rules, self._record.seed, self._record.moves
        found = last_winnable(
            rules, seed, line, seconds=SECONDS, clock=lambda: self._spent, probe=self._probe
        )
        if found is None:
            verdict = "lost_deal" if self._deal_is_lost else "undecided_deal"
            return {"verdict": verdict, "depth": 0, "win": []}
        verdicts = {None: "winnable", "lost": "lost_by_move", "undecided": "undecided"}
        win = list(map(str, found.line))
        return {"verdict": verdicts[found.next_verdict], "depth": found.depth, "win": win}

    def _probe(self, depth: int, position: Position, seconds: float) -> Solution:
        share = min(1, self._spent / SECONDS)
        Review.objects.filter(pk=self._review.pk).update(
            progress={"share": round(share, 3), "winnable": self._winnable, "looking_at": depth},
            claimed_until=timezone.now() + 3 * timedelta(seconds=seconds) + _CLAIM_SPARE,
        )
        connection.close()  # A pooled connection is not ours to wait on.
        if depth == 0 and self._review.known_win:
            found = Solution("winnable", tuple(map(parse_move, self._review.known_win.split())))
        else:
            rules, seed = self._record.rules, self._record.seed
            found, spent = workers.reviewing.submit(timed, rules, seed, position, seconds).result()
            self._spent += spent
        if found.verdict == "winnable":
            self._winnable = depth
        self._deal_is_lost |= depth == 0 and found.verdict == "lost"
        return found
