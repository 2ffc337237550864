"""A sprint's allowance of moves onto piles."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.contests.races.creating import create_race
from games.contests.races.settling import settle
from games.contests.races.starting import start_now
from games.core.plays.reading import find_play, replay_log, take_snapshot
from games.core.plays.snapshots import status_of
from games.core.plays.ways_back import ways_back
from games.core.terms.values import Terms
from games.engine import GAMES, Game, IllegalMove, Pile, parse_move
from games.engine.cards import Card
from games.features.bot_races.ghosts import race_a_ghost
from games.solver.circling import is_circling
from games.solver.ladder import bot_sprint
from games.solver.sprinting import is_onto_a_pile, moves_onto_piles
from tests.support.client import begin_race
from tests.support.inside import MILLIGAN, make_moves, member, stock_sprint
from tests.support.vectors import practice_sprint, sprint, sprint_win, wasted_allowance

SPRINT = {"seed": None, "length": "sprint"}


def begin(number=0, **terms):
    stock_sprint(number)
    racers = [member("Ann"), member("Bob")]
    race = create_race(Terms(game=MILLIGAN.key, length="sprint", **terms), racers)
    settle(race.id, start_now(race.id, timedelta()).starts_at)
    return [seat.play_id for seat in race.seating()]


@pytest.mark.both_backends
def test_at_0_a_move_onto_a_pile_is_refused_until_an_undo_gives_one_back(server, guest):
    number, wasted = wasted_allowance()
    server.stock_sprints(number)
    ann = guest()
    _, anns, bobs = begin_race(ann, guest(), **SPRINT)
    assert anns.heard[-1]["moves_left"] == bobs.heard[-1]["moves_left"] == len(wasted)
    assert anns.play(wasted)["moves_left"] == 0
    assert bobs.until("progress", seq=len(wasted))["moves_left"] == 0

    anns.move(len(wasted) + 1, wasted[-2])
    refusal = anns.until("error")
    assert (refusal["code"], "stock" in refusal["message"]) == ("illegal_move", True)
    state = ann.socket(f"/plays/{anns.play_id}?legal=1").until("state")
    assert "s" in state["legal"]
    assert moves_onto_piles(map(parse_move, state["legal"])) == 0
    assert (state["ended"], state["moves_left"]) == (False, 0)

    assert anns.play(["u"], len(wasted) + 1)["moves_left"] == 1
    assert anns.play([wasted[-1], "s"], len(wasted) + 2)["moves_left"] == 0


def test_only_moves_onto_piles_are_counted_and_a_resumed_play_agrees(db):
    play_id, _ = begin()
    left = practice_sprint().allowance
    for text in sprint_win():
        left -= is_onto_a_pile(parse_move(text))
        play = make_moves(play_id, [text], stop=False)
        assert take_snapshot(play).moves_left == replay_log(play).moves_left == left
    assert (play.end_reason, play.progress) == ("won", 100)


def test_a_play_at_0_ends_once_nothing_at_all_can_be_done(db):
    number, wasted = wasted_allowance()
    play_id, _ = begin(number, undo=False)
    play = make_moves(play_id, wasted, stop=False)
    while not play.end_reason:
        game = take_snapshot(play).game
        free = next(move for move in game.legal_moves() if not is_onto_a_pile(move))
        play = make_moves(play_id, [str(free)], stop=False)
    assert (play.end_reason, play.prospect) == ("lost", "stuck")
    assert take_snapshot(play).game.status() == "playing"


def test_at_0_a_waste_keeps_the_play_going_but_the_player_is_told_that_it_circles():
    rules = GAMES["endless-harp"]
    piles = [Pile((Card.of("AS"),), (Card.of("9H"),)), Pile((), (Card.of("TS"),))]
    position = Game.deal(rules, "1").position._replace(
        tableau=tuple(piles), stock=(), waste=(Card.of("5D"),)
    )
    assert status_of(Game(rules, "1", position), 0) == "playing"
    assert not is_circling(rules, position)
    assert is_circling(rules, position, may_build=False)


def test_there_is_none_in_practice_in_a_full_game_or_when_it_is_switched_off(in_process, guest):
    ann = guest()
    in_process.stock_sprints(0)
    race, socket, _ = begin_race(ann, guest(), **SPRINT, allowance=False)
    assert (race["allowance"], socket.heard[-1]["moves_left"]) == (False, None)
    assert begin_race(guest(), guest())[1].heard[-1]["moves_left"] is None
    play = ann.post("/plays", game=MILLIGAN.key, sprint=sprint().seed)
    assert ann.open_play(play["id"]).until("state")["moves_left"] is None
    assert (play["par_moves"], play["par_ms"]) == (
        practice_sprint().par_moves,
        practice_sprint().par_ms,
    )


def test_a_way_back_can_be_afforded_from_0(db):
    number, wasted = wasted_allowance()
    play_id, _ = begin(number, safe_undo=False)
    gain = sprint_win(number=number)[:8]
    play = make_moves(play_id, [*gain, *["u"] * len(gain), *wasted], stop=False)
    with pytest.raises(IllegalMove):
        replay_log(play).after(parse_move(wasted[-2]), timezone.now())
    back = make_moves(play_id, ways_back(play).best, stop=False)
    assert (back.home, back.down) == (play.best_home, play.best_down)


@pytest.mark.parametrize("allowance", [0, 7])
def test_a_bot_stops_short_of_a_move_that_it_cannot_afford(allowance):
    script = bot_sprint(sprint().start(), "strong", "quirks", allowance)
    assert moves_onto_piles(parse_move(text) for text, _ in script) == allowance


def test_a_ghost_race_has_the_allowance_that_the_run_had(db):
    anns, bobs = begin()
    make_moves(anns, sprint_win())
    settle(find_play(bobs).room, timezone.now() + timedelta(hours=1))
    race = race_a_ghost(anns, member("Cy"))
    assert {seat.play.moves_left for seat in race.seating()} == {practice_sprint().allowance}
