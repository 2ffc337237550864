"""Asking for a review, and reporting how far it has got."""

from hashlib import sha256
from typing import Any

from django.db import transaction
from django.utils.translation import gettext

from games.engine import Game, Record, parse_move
from games.refusals import NotFound, Refusal
from games.replays.jobs import make_review
from games.replays.models import Review
from games.replays.schemas import Finding, ReviewOut, ReviewProgress
from games.replays.timelines import steps_from, untimed

LONGEST_QUEUE = 20


def ask_for(game: Game, known_win: str = "") -> Review:
    text = " ".join([game.rules.key, game.seed, *map(str, game.line())])
    key = sha256(text.encode()).hexdigest()[:32]
    if review := Review.objects.filter(pk=key).first():
        return review
    if Review.objects.filter(finding__isnull=True).count() >= LONGEST_QUEUE:
        raise Refusal(
            429, "solver_busy", gettext("Many reviews are waiting. Try again in a few minutes.")
        )
    record = Record(game.rules, game.seed, tuple(game.line()))
    fields: dict[str, Any] = {"record": record.to_json(), "known_win": known_win}
    if game.status() == "won":
        fields["finding"] = {"verdict": "won", "depth": game.depth, "win": []}
    with transaction.atomic():
        review, is_new = Review.objects.get_or_create(pk=key, defaults=fields)
        if is_new and review.finding is None:
            make_review.enqueue(key)
    return review


def find_review(key: str) -> Review:
    if review := Review.objects.filter(pk=key).first():
        return review
    raise NotFound(gettext("There is no such review."))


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
