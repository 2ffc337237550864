"""The rules that all contests share. Each test runs against every kind."""

import pytest
from django.utils import timezone

from games.contests.shared import clock as shared_clock
from games.contests.shared.clock import Clock
from games.contests.shared.contest import timed_contests
from games.core.plays import inflight
from games.core.plays.contests import CONTESTS
from games.core.plays.reading import find_play
from games.core.plays.services import set_voided
from games.features.accounts.lifecycle import declare_bot, delete_account, set_banned
from games.features.lobby.matching import check_in, match_waiting
from games.features.streams.following import read_stream
from tests.contests.kinds import KINDS
from tests.support.inside import FULL_MILLIGAN, WIN, make_moves, member, stock_pool
from tests.support.tournaments import Caller

pytestmark = pytest.mark.both_databases


def ban(player):
    set_banned(player, True)


@pytest.fixture(params=KINDS, ids=lambda kind: kind.key)
def kind(request, db, clock):
    clock(2031, 5, 6, 12)
    return request.param


@pytest.fixture
def players(kind):
    return [member(name) for name in ("Ann", "Bob", "Cy")]


@pytest.fixture
def contest(kind, clock, players):
    return kind(clock, players)


def play(contest, *counts, stop=False):
    """Starts it, and has each player make so many moves of the win."""
    plays = contest.start()
    for play_id, count in zip(plays, counts, strict=True):
        make_moves(play_id, WIN[:count], stop=stop)
    return plays


def in_order(*players):
    return [(place, player.id) for place, player in enumerate(players, 1)]


def test_no_kind_is_left_out_of_this_suite():
    assert {kind.key for kind in KINDS} == {contest.kind for contest in timed_contests()}


def test_the_best_position_ranks_and_exact_ties_share_a_place(contest, players):
    ann, bob, cy = players
    plays = play(contest, 9, 30, 30)
    live = contest.places()
    contest.finish()
    assert (
        sorted(live) == sorted(contest.places()) == sorted([(1, bob.id), (1, cy.id), (3, ann.id)])
    )
    assert {find_play(play_id).end_reason for play_id in plays} == {"time_up"}
    assert find_play(plays[0]).deal.public_seed == "vector-0"


@pytest.mark.parametrize("moves", [90, len(WIN)], ids=["playing", "won"])
@pytest.mark.parametrize("remove", [ban, delete_account])
def test_a_leader_who_is_removed_takes_nobodys_place(contest, players, remove, moves):
    ann, bob, cy = players
    play(contest, moves, 60, 30)
    remove(ann)
    assert contest.places()[:2] == in_order(bob, cy)
    contest.finish()
    assert contest.places()[:2] == in_order(bob, cy)


@pytest.mark.parametrize("change", [ban, delete_account, declare_bot])
def test_finished_places_outlast_whatever_becomes_of_a_player(contest, players, change):
    play(contest, 90, 60, 30)
    contest.finish()
    change(players[0])
    contest.wait(seconds=10)
    assert contest.places() == in_order(*players)
    assert ("Ann" in str(contest.standings())) == (change is not delete_account)


def test_a_void_reaches_a_finished_result_and_nothing_but_that_result(contest, players):
    ann, bob, _ = players
    _, bobs, _ = play(contest, 90, 60, 30)
    contest.finish()
    delete_account(ann)
    contest.wait(seconds=10)
    set_voided(find_play(bobs), True)
    standing = [row["player"]["id"] for row in contest.standings() if not row.get("voided")]
    assert (standing[0], bob.id in standing, len(standing)) == (ann.id, False, 2)
    set_voided(find_play(bobs), False)
    assert contest.places() == in_order(*players)


@pytest.mark.parametrize("setting", ["listed", "shows_online"])
def test_no_stranger_is_led_to_the_live_board_of_someone_who_hides(contest, players, setting):
    ann = players[0]
    anns, *_ = play(contest, 90, 60, 30)
    key = contest.key_to(anns)
    assert key in contest.what_strangers_read()
    assert bool(read_stream(ann).showing) == CONTESTS[contest.key].is_streamed
    setattr(ann, setting, False)
    ann.streams = True
    ann.save()
    streams = "".join(read_stream(player).model_dump_json() for player in players)
    assert key not in contest.what_strangers_read() + streams
    assert read_stream(ann).showing is None
    assert contest.places() == in_order(*players)


def test_what_cannot_be_settled_is_logged_and_holds_up_nothing(kind, clock, monkeypatch, caplog):
    monkeypatch.setattr(shared_clock, "ITEMS_A_TURN", 1)
    broken, sound = (
        play(kind(clock, [member(f"{name}{n}") for n in "ab"]), 9, 5) for name in ("Bad", "Good")
    )
    contest, chore = CONTESTS[kind.key], Clock(CONTESTS[kind.key])
    first = min(contest.due(clock(hours=2), 1)).key
    settle = contest.settle
    monkeypatch.setattr(
        contest, "settle", lambda key, now: 1 / 0 if key == first else settle(key, now)
    )
    for _ in range(5):
        chore.settle_due(clock(milliseconds=50))
    assert [bool(find_play(plays[0]).end_reason) for plays in (broken, sound)] == [False, True]
    assert caplog.text.count("ZeroDivisionError") == 1
    monkeypatch.setattr(contest, "settle", settle)
    chore.settle_due(clock(seconds=5))
    assert find_play(broken[0]).end_reason


def test_a_deadline_waits_for_a_move_that_is_still_on_its_way(contest, players, request):
    ann, bob, cy = players
    *_, cys = play(contest, 60, 30, 9)
    request.addfinalizer(lambda: inflight.hold_from("move", None))
    inflight.hold_from("move", timezone.now())
    contest.finish()
    make_moves(cys, WIN[9:90], stop=False)
    inflight.hold_from("move", None)
    contest.wait(seconds=1)
    assert (contest.places(), find_play(cys).end_reason) == (in_order(cy, ann, bob), "time_up")


def test_nobody_whose_clock_is_running_is_paired(contest, players):
    ann, stranger = players[0], member("Dee")

    def is_paired():
        stock_pool("vector-1")
        for player in (ann, stranger):
            check_in(player, FULL_MILLIGAN)
        match_waiting(timezone.now())
        return stranger.seats.exists()

    if hasattr(contest, "count_down"):
        contest.count_down()
        assert not is_paired()
    anns, *_ = contest.start()
    assert not is_paired()
    assert Caller().call("GET", "/lobby")["queued"] == {"milligan-harp": 1}
    make_moves(anns, [])
    assert is_paired()


def test_a_reader_finds_no_card_or_seed_before_the_end(contest):
    anns, *_ = play(contest, 30, 20, 10)
    assert "vector-0" not in contest.what_strangers_read() + str(Caller().call("GET", contest.path))
    assert Caller().refusal("GET", f"/plays/{anns}/record") == (403, "seed_secret")


def test_a_turn_stays_short_after_many_deadlines_have_waited_together(kind, clock, monkeypatch):
    monkeypatch.setattr(shared_clock, "ITEMS_A_TURN", 1)
    contests = [play(kind(clock, [member(f"{name}{n}") for n in "ab"]), 9, 5) for name in "XYZ"]
    chore = Clock(CONTESTS[kind.key])
    monkeypatch.setattr(inflight, "_oldest", {"a move": timezone.now()})
    for _ in range(6):
        chore.settle_due(clock(hours=2))
    inflight.hold_from("a move", None)
    chore.settle_due(clock(milliseconds=50))
    assert sum(any(find_play(key).end_reason for key in plays) for plays in contests) == 1
