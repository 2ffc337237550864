"""The moves that a sprint makes by itself, and the measure of who leads."""

from itertools import pairwise

import pytest

from games.core.plays.courses import Moment, Start
from games.engine import GAMES, Card, Game, Pile, Position, parse_move
from games.solver.autoplay import is_decided, safe_move, with_autoplay
from games.solver.guesses import moments
from games.solver.ladder import bot_sprint
from games.solver.nearness import work_left
from games.solver.sprinting import run_sprint
from tests.support.client import begin_race
from tests.support.vectors import practice_sprint, sprint, sprint_win


def cards(text):
    return tuple(map(Card.of, text.split()))


def test_a_safe_card_waits_if_its_going_would_make_the_last_move_final():
    piles = (Pile(cards("5D"), cards("AS 9H")), Pile((), cards("TS")))
    game = Game(GAMES["milligan-harp"], "1", Position(piles, (None,) * 8, (), ()))
    for safe_undo, moves in (True, ["1-2"]), (False, ["1-2", "1-f"]):
        made = with_autoplay(game, parse_move("1-2"), 0, safe_undo=safe_undo)
        assert [str(move) for move, _ in made] == moves


def test_a_stock_that_keeps_its_order_decides_nothing_until_it_has_been_seen():
    rules, tops = GAMES["endless-harp-open"], cards("KS KS KH KH KD KD KC 9C")
    position = Position((Pile((), ()),) * 10, tops, cards("QC JC TC KC"), (), redeals=3)
    assert not is_decided(rules, position, redeals_at_start=3)
    assert is_decided(rules, position, redeals_at_start=2)
    blocked = position._replace(stock=cards("TC JC QC KC"))
    assert not is_decided(rules, blocked, redeals_at_start=2)
    assert is_decided(GAMES["endless-harp"], blocked, redeals_at_start=3)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("level", ["novice", "strong"])
def test_a_bot_spends_no_time_on_what_the_page_does_for_a_person(game, level):
    start = now = sprint(game).start()
    script = bot_sprint(start, level, "a", practice_sprint(game).allowance)
    free = 0
    for (before, earlier), (text, time_ms) in pairwise(script):
        now = now.play(parse_move(before))
        if is_decided(start.rules, now.position, start.position.redeals):
            assert time_ms - earlier == pytest.approx(160 * (text == "s"), abs=1)
            free += 1
        elif safe_move(start.rules, now.position, may_reveal=False):
            assert time_ms == earlier
            free += 1
        elif text == "s" or not text.endswith("f"):
            assert time_ms > earlier
    assert free > 10


@pytest.mark.parametrize("game", GAMES)
def test_progress_and_what_is_decided_depend_on_no_unseen_card(game):
    record = sprint(game)
    start = record.start()
    for number, moment in enumerate(moments(start, record.moves[record.opening :])):
        true, guessed = moment.game.position, moment.guess(number).position
        assert work_left(start.rules, true) == work_left(start.rules, guessed)
        decided = (is_decided(start.rules, it, start.position.redeals) for it in (true, guessed))
        assert len(set(decided)) == 1


def test_clearing_the_way_leads_sending_cards_home():
    rules, tops = GAMES["milligan-harp"], cards("AS AS AH AH AD AD AC AC")
    piles = (Pile(cards("4D"), cards("9H")), Pile((), cards("TS")), Pile((), cards("2S")))
    game = Game(rules, "1", Position(piles, tops, (), ()))
    first = Moment.first(game, Start.after(1, rules, game.position))
    clearer, sender = (first.after(parse_move(text), 1000) for text in ("1-2", "3-f"))
    assert sender.best.order < clearer.best.order
    assert clearer.lead < sender.lead


def test_rivals_spectators_and_the_replay_are_told_the_same_progress(in_process, guest):
    in_process.stock_sprints(0)
    ann = guest()
    race, anns, bobs = begin_race(ann, guest(), seed=None, length="sprint")
    line = run_sprint(sprint().start(), "casual", "panel-0").line
    decided = max(at for at, made in enumerate(line, 1) if made.by_hand)
    moves = [str(made.move) for made in line]
    early = anns.play(moves[:10])
    assert (early["prospect"], 0 < early["progress"] < 99) == (None, True)
    state = anns.play(moves[10:decided], 11)
    told = bobs.until("progress", seq=decided)
    assert (told["prospect"], told["progress"]) == ("can_finish", state["progress"])
    assert ann.get(f"/races/{race['id']}")["racers"][0]["progress"] == state["progress"]
    watcher = guest().socket(f"/races/{race['id']}/watch")
    watcher.send(type="history")
    assert watcher.until("history", play=anns.play_id)["progress"][-1] == state["progress"]

    assert anns.play(moves[decided:], decided + 1)["progress"] == 100
    bobs.until("race", state="finished")
    steps = ann.get(f"/plays/{anns.play_id}/replay")["tracks"][0]["steps"]
    assert [step["move"] for step in steps] == moves
    assert (steps[9]["progress"], steps[-1]["progress"]) == (early["progress"], 100)
    splits = ann.get(f"/plays/{anns.play_id}/recap")["splits"]
    assert [split["progress"] for split in splits] == [25, 50, 75, 100]


def test_a_sprints_review_has_its_par(in_process, guest):
    ann, known = guest(), practice_sprint()
    play = ann.post("/plays", game="milligan-harp", sprint=known.record.seed)
    socket = ann.open_play(play["id"])
    socket.until("state")
    socket.play(sprint_win())
    review = ann.post(f"/plays/{play['id']}/review")
    in_process.wait(1)
    last = ann.get(f"/reviews/{review['id']}")["par"][-1]
    assert last == {"progress": 100, "time_ms": known.par_ms, "moves": known.par_moves}
