from datetime import timedelta

import pytest
from django.utils import timezone

from games.contests.shared.plays import end_plays
from games.core.plays import snapshots
from games.core.plays.models import EndReason, Play
from games.core.plays.reading import find_play, take_snapshot
from games.core.plays.scores import Score, with_places
from games.core.plays.storage import Append, store
from games.engine import GAMES, parse_move
from games.players.services import create_guest
from tests.support.inside import practise

pytestmark = [pytest.mark.django_db, pytest.mark.both_databases]


def begun():
    play = practise(create_guest(), GAMES["milligan-harp"], "vector-0")
    Play.objects.filter(pk=play.pk).update(started_at=timezone.now())
    return take_snapshot(find_play(play.id))


def judged(play, moves):
    logged = []
    for move in map(parse_move, moves.split()):
        play = play.after(move, play.started_at + timedelta(seconds=play.seq + 1))
        logged.append((move, play.time_ms))
    return Append(logged, play)


def log_of(play):
    return [row.text for row in find_play(play.play_id).log.order_by("seq")]


def test_one_plays_conflict_does_not_fail_its_batch():
    contested, ended, other = begun(), begun(), begun()
    end_plays([find_play(ended.play_id)], EndReason.TIME_UP, timezone.now())
    batch = [
        judged(contested, "4-1"),
        judged(contested, "s"),
        judged(ended, "s"),
        judged(other, "s s"),
    ]

    assert store(batch) == [True, False, False, True]
    assert store([judged(contested, "s")]) == [False]
    assert [log_of(play) for play in (contested, ended, other)] == [["4-1"], [], ["s", "s"]]


def test_a_stored_play_replays_to_what_was_judged():
    append = judged(begun(), "4-1 s 7-4 1-4 1-6x2 7-1 7-f u")
    store([append])
    again = take_snapshot(find_play(append.outcome.play_id))
    assert again.state() == append.outcome.state()
    assert again.best == Score(home=1, down=25, time_ms=7000)
    assert again.game.position.home == 0


def test_a_play_ends_at_the_move_limit(monkeypatch):
    monkeypatch.setattr(snapshots, "MAX_MOVES", 3)
    assert judged(begun(), "s u").outcome.end_reason == ""
    assert judged(begun(), "s u s").outcome.end_reason == EndReason.MOVE_LIMIT


def test_places_go_by_home_then_down_then_time_and_ties_share():
    scores = [Score(5, 9, 1), Score(6, 20, 9), Score(5, 8, 7), Score(5, 8, 7), Score(5, 8, 8)]
    placed = with_places(sorted(scores, key=lambda score: score.order), lambda score: score.order)
    assert list(placed) == [
        (n, scores[i]) for n, i in zip((1, 2, 2, 4, 5), (1, 2, 3, 4, 0), strict=True)
    ]
