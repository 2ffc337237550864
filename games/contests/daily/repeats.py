"""Noticing an attempt that repeats an earlier one, as when the deal was scouted as a guest."""

from datetime import datetime, timedelta

from games.contests.daily.models import Attempt, PlayedLine
from games.core.plays.models import Play
from games.core.plays.reading import read_log
from games.engine import UNDO, Move
from games.players.activity_news import notify
from games.players.models import Notice
from games.solver.likeness import LEAST_SHARED, is_repeat, pairs_of

MOST_COMPARED = 1000
"""So that an ending costs the same on any day, it meets only the lines with most cards home."""


def mark_repeats(attempt: Attempt) -> list[str]:
    """Compare an attempt that has ended with the others, and return the plays that were marked.

    The earlier of two may end last, so either can be marked. Call this outside any transaction.
    """
    play, rules = attempt.play, attempt.daily.deal.rules
    if not (attempt.daily.first_sight_first and play.started_at):
        return []
    line = _line_to_best(play)
    pairs = pairs_of(play.deal.first_game(), (move for move, _ in line))
    if len(pairs) < LEAST_SHARED[rules.stock]:
        return []
    made_at: datetime = play.started_at + timedelta(milliseconds=line[len(line) // 2][1])
    own = {"daily": attempt.daily, "home": play.best_home, "made_at": made_at, "pairs": list(pairs)}
    # It is stored before the others are read, so of two that end together, one sees the other.
    PlayedLine.objects.update_or_create(play_id=play.id, defaults=own)
    others = attempt.daily.lines.exclude(play_id=play.id).order_by("-home", "-made_at")
    later = {
        play.id if its_time < made_at else other
        for other, its_time, its in others.values_list("play_id", "made_at", "pairs")[
            :MOST_COMPARED
        ]
        if is_repeat(rules, pairs, set(its))
    }
    return [play_id for play_id in sorted(later) if _mark(play_id)]


def _line_to_best(play: Play) -> list[tuple[Move, int]]:
    """The moves that stood at its best position, with their times. Later undos hide nothing."""
    game, line = play.deal.first_game(), list[tuple[Move, int]]()
    for move, time_ms in read_log(play):
        if (game.position.home, game.position.down) == (play.best_home, play.best_down):
            break
        game = game.play(move)
        if move is UNDO:
            line.pop()
        else:
            line.append((move, time_ms))
    return line


def _mark(play_id: str) -> bool:
    """One that has peeked has no mark to lose, and a moderator's word stands."""
    marked = Play.objects.filter(pk=play_id, peeked=False)
    if marked.filter(repeats=None).update(repeats=True):
        notify(Notice.Kind.DAILY_REPEATED, play_id, list(marked.values_list("player", flat=True)))
    return marked.filter(repeats=True).exists()
