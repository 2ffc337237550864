"""Safe undo, clean dailies, the idle limit, and the ways back for someone who is stuck."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.contests.daily.standings import read_standings
from games.contests.races.creating import create_race
from games.contests.races.models import find_race
from games.contests.races.settling import settle
from games.contests.races.starting import start_now
from games.contests.shared.clock import Clock
from games.core.plays.contests import CONTESTS
from games.core.plays.reading import find_play, replay_log, take_snapshot
from games.core.plays.ways_back import ways_back
from games.core.terms.values import Terms
from games.engine import UNDO, Game, IllegalMove, parse_move
from tests.support.inside import (
    MILLIGAN,
    WIN,
    attempt_daily,
    make_moves,
    member,
    practice,
    stock_pool,
)

SECOND = timedelta(seconds=1)


def begin(players=("Ann", "Bob"), **terms):
    stock_pool()
    seated = [member(name) for name in players]
    race = create_race(Terms(game=MILLIGAN.key, **terms), seated, size=len(seated))
    race = start_now(race.id, timedelta())
    settle(race.id, race.starts_at)
    return race, *(seat.play_id for seat in race.seating())


def test_safe_undo_counts_only_the_moves_since_cards_were_last_revealed(db):
    _, play_id, _ = begin(safe_undo=True)
    game, undoable = Game.deal(MILLIGAN, "vector-0"), 0
    for text in WIN[:60]:
        before, game = game.position, game.play(parse_move(text))
        has_revealed = text == "s" or game.position.down < before.down
        undoable = 0 if has_revealed else undoable + 1
        play = make_moves(play_id, [text], stop=False)
        # A play that resumes from a checkpoint must agree with one that replays its log.
        assert take_snapshot(play).game.depth == replay_log(play).game.depth == undoable
        snapshot = replay_log(play)
        for _ in range(undoable):
            snapshot = snapshot.after(UNDO, timezone.now())
        with pytest.raises(IllegalMove):
            snapshot.after(UNDO, timezone.now())


def first_quiet_move():
    """The index in `WIN` of a move that reveals nothing."""
    game = Game.deal(MILLIGAN, "vector-0")
    for index, move in enumerate(map(parse_move, WIN)):
        if not game.reveals(move):
            return index
        game = game.play(move)
    raise AssertionError


def test_a_daily_is_clean_unless_a_reveal_was_undone(db):
    quiet = first_quiet_move()
    attempt_daily(member("Peeker"), ["s", "u", *WIN])
    attempt_daily(member("Slipper"), [*WIN[: quiet + 1], "u", *WIN[quiet:40]])
    daily = attempt_daily(member("Running"), WIN[:2], stop=False).attempt.daily

    def board(**which):
        rows = read_standings(daily, None, 1, **which).page.rows
        return [(row.player.name, row.place, row.figures["clean"]) for row in rows]

    assert board() == [("Peeker", 1, False), ("Slipper", 2, True), ("Running", 3, False)]
    assert board(clean=True) == [("Slipper", 1, True)]


def test_the_last_racer_is_stopped_once_idle_and_each_move_buys_more_time(db, clock):
    race, anns, bobs = begin(idle_limit=60)
    settle(race.id, clock(seconds=100))
    assert find_race(race.id).state == "running", "Nobody is held up while two are playing."
    make_moves(anns, WIN[:5])
    settle(race.id, clock(seconds=59))
    make_moves(bobs, WIN[:1], seconds_a_move=159, stop=False)
    settle(race.id, clock(seconds=59))
    assert find_race(race.id).state == "running"
    settle(race.id, clock(seconds=2))
    assert (find_race(race.id).state, find_play(bobs).end_reason) == ("finished", "idle")
    assert find_play(bobs).ended_at == race.starts_at + 219 * SECOND


def test_time_for_which_the_site_was_down_is_not_idleness(db, clock):
    race, anns, bobs = begin(idle_limit=60)
    make_moves(anns, WIN[:5])
    Clock(CONTESTS["race"])(clock(seconds=90))
    settle(race.id, clock(seconds=59))
    assert not find_play(bobs).end_reason
    settle(race.id, clock(seconds=2))
    assert find_play(bobs).end_reason == "idle"


def test_the_ways_back_lead_to_before_the_stock_and_to_the_best_position(db):
    stock = max(index for index, move in enumerate(WIN[:40]) if move == "s")
    play = practice(member("Ann"), WIN[:40], stop=False)
    assert ways_back(play).before_stock == ["u"] * (40 - stock)
    assert ways_back(play).best is None

    play = make_moves(play.id, ["u"] * 39 + ["s"], stop=False)
    play = make_moves(play.id, ways_back(play).best, stop=False)
    assert (play.home, play.down) == (play.best_home, play.best_down) != (0, 28)


@pytest.mark.parametrize("terms", [{"safe_undo": True}, {"undo": False}])
def test_no_way_back_is_offered_that_the_terms_forbid(db, terms):
    _, play_id, _ = begin(**terms)
    assert ways_back(make_moves(play_id, WIN[:40], stop=False)).before_stock is None
