"""Whole games over a socket, with mutants between the moves."""

import json
from collections import Counter

import pytest

from games.engine import GAMES, Game
from tests.fuzzing.frames import UNASKED, Fuzzer, Model, pester, win_among_mutants
from tests.support.client import begin_race


@pytest.mark.parametrize("key", GAMES)
def test_a_game_is_won_among_mutants_and_only_its_legal_moves_are_stored(guest, key):
    fuzzer = win_among_mutants(guest(), key, seed=key)
    assert fuzzer.model.game.status() == "won"
    deep = ("stored", "repeated", "illegal_move", "out_of_sequence", "not_running", "malformed")
    assert all(fuzzer.outcomes[outcome] >= 3 for outcome in deep), fuzzer.outcomes
    assert len(fuzzer.rules_named) >= 8


def test_a_race_without_undo_is_played_among_mutants_and_its_spectator_is_answered(guest, visitor):
    racer, key = guest(), "endless-harp"
    race, first, rivals = begin_race(racer, guest(), game=key, undo=False)
    model = Model(Game.deal(GAMES[key], "vector-0", undo_allowed=False))
    fuzzer = Fuzzer(racer, first.play_id, model, seed="race")
    for _ in range(100):
        fuzzer.send_mutant(str(fuzzer.mutator.choice(model.game.legal_moves())))
        fuzzer.send_move(str(fuzzer.mutator.choice(model.game.legal_moves())))
    assert all(fuzzer.outcomes[outcome] >= 3 for outcome in ("stored", "illegal_move"))
    rivals.until("progress", seq=len(model.log))

    # A spectator's socket must refuse even a move that would be legal.
    watching, answers = visitor().socket(f"/plays/{first.play_id}/watch"), Counter()
    watching.until("state", seq=len(model.log))
    move = {"type": "move", "seq": len(model.log) + 1, "move": "s"}
    pester(watching, fuzzer.mutator, 40)
    for text in (json.dumps(move), json.dumps({"type": "history", "more": 1})):
        watching.connection.send(text)
        while (answer := watching.next())["type"] in UNASKED:
            pass
        answers[answer.get("code", answer["type"])] += 1
    assert set(answers) == {"malformed", "history"}

    assert [fuzzer.send('{"type": "resign"}') for _ in range(2)] == ["resigned", "not_running"]
    rivals.resign()
    rivals.until("race", state="finished")
    fuzzer.check_what_was_stored()
    standings = racer.get(f"/races/{race['id']}")["standings"]
    assert sorted(standing["moves"] for standing in standings) == [0, len(model.log)]
