import json

import msgspec
import pytest

from games.core.plays.models import Play
from games.core.plays.reading import take_snapshot
from games.engine import BadRecord, Game, Record, parse_move
from games.features.replays import reviews, study
from games.features.replays.models import Review
from games.features.replays.uploads import read_upload
from games.solver import Solution, play_out, verdicts
from tests.support.inside import (
    MILLIGAN,
    WIN,
    begin,
    begin_match,
    make_moves,
    member,
    practise,
    race_to_a_result,
    run_jobs,
)
from tests.support.vectors import VECTORS, vector

RECORD = {"format": 1, "game": "milligan-harp", "seed": "vector-0", "moves": WIN[:9]}


def last_view(first, steps):
    view = first
    for step in steps:
        piles = step["changes"].get("tableau", {})
        tableau = [piles.get(str(index), pile) for index, pile in enumerate(view["tableau"])]
        view = {**view, **step["changes"], "tableau": tableau}
    return view


def upload(client, data, path="/replays"):
    return client.post(f"/api/v1{path}", data, "application/json")


def test_a_races_replay_ends_on_each_stored_position(db, client):
    race = race_to_a_result(member("Ann"), member("Bob"))
    replay = client.get(f"/api/v1/races/{race.id}/replay").json()
    assert (replay["seed"], replay["commitment"]) == ("vector-0", race.deal.commitment)
    for track, seat in zip(replay["tracks"], race.seating(), strict=True):
        stored = msgspec.to_builtins(take_snapshot(seat.play).game.view())
        assert last_view(replay["deal"], track["steps"]) == stored
        assert track["steps"][-1]["time_ms"] == seat.play.time_ms


def test_whoever_resigns_early_gets_no_replay_review_or_ghost(db, client):
    ann = member("Ann")
    race, anns, bobs = begin_match(ann, member("Bob"))
    make_moves(anns, WIN[:5])
    client.force_login(ann)

    def statuses():
        pages = [f"/plays/{anns}/replay", f"/races/{race.id}/replay"]
        reads = [client.get(prefix + page) for page in pages for prefix in ("", "/api/v1")]
        asks = [client.post(f"/api/v1/plays/{anns}/{what}") for what in ("review", "ghost")]
        return {answer.status_code for answer in reads + asks}

    assert statuses() == {403}
    make_moves(bobs, [])
    assert statuses() == {200}


@pytest.mark.parametrize("game", sorted({found["game"] for found in VECTORS}))
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_upload_is_replayed_and_never_stored(db, client, game, encoding):
    found = vector(game)
    replay = upload(
        client, json.dumps(found, indent=1).replace("\n", "\r\n").encode(encoding)
    ).json()
    assert last_view(replay["deal"], replay["tracks"][0]["steps"]) == found["expect"]["view"]
    assert not Play.objects.exists()


@pytest.mark.parametrize(
    ("changes", "move", "words"),
    [
        ({"moves": ["4-1", "1-2"]}, 2, "Move 2: 1-2 is illegal."),
        ({"moves": ["s", "s", "3x"]}, 3, "Move 3:"),
        ({"moves": ["s", "u"] * 5001}, 10_001, "at most 10,000 moves"),
        ({"times_ms": [10**20] * 9}, None, "too large"),
        ({"game": "klondike"}, None, "klondike"),
    ],
)
def test_a_bad_upload_is_refused_with_the_move_and_the_cause(client, changes, move, words):
    answer = upload(client, json.dumps(RECORD | changes))
    assert (answer.status_code, answer.json()["move"]) == (422, move)
    assert words in answer.json()["message"]


def test_any_record_of_a_file_can_be_chosen(client):
    lines = "\n".join(json.dumps(RECORD | {"seed": seed, "moves": []}) for seed in "ab")
    assert upload(client, lines, "/replays?number=2").json()["seed"] == "b"
    assert upload(client, lines, "/replays?number=3").status_code == 422


def test_playing_on_from_a_position_is_assisted_practice(db, client):
    ann = member("Ann")
    client.force_login(ann)
    body = {"game": "milligan-harp", "seed": "vector-0"}
    made = upload(client, {**body, "moves": [*WIN[:31], "u"]}, "/plays").json()
    assert made["assisted"]
    assert upload(client, {**body, "resume": True}, "/plays").json()["id"] == made["id"]
    assert make_moves(made["id"], WIN[30:]).end_reason == "won"
    summary = client.get("/players/Ann").context["summaries"][0]
    assert (summary.unaided.wins, summary.assisted.wins) == (0, 1)
    for moves in (WIN, ["1-2"]):
        assert upload(client, {**body, "moves": moves}, "/plays").status_code == 422
    assert ann.plays.count() == 1


def review(client, moves, seed="test-17"):
    play = make_moves(begin(practise(member("Ann"), MILLIGAN, seed)).id, moves)
    asked = client.post(f"/api/v1/plays/{play.id}/review").json()
    run_jobs()
    done = client.get(f"/api/v1/reviews/{asked['id']}").json()
    assert client.post(f"/api/v1/plays/{play.id}/review").json() == done
    return done["finding"]


LOSS = [str(move) for move in play_out(MILLIGAN, "test-17", "steady").line]


@pytest.mark.slow
def test_a_review_proves_which_move_lost_and_its_line_wins(transactional_db, client):
    finding = review(client, ["s", "u", *LOSS])
    assert (finding["verdict"], finding["played"]) == ("lost_by_move", LOSS[finding["depth"]])
    line = LOSS[: finding["depth"]] + [step["move"] for step in finding["win"]]
    assert Game.deal(MILLIGAN, "test-17").play_all(map(parse_move, line)).status() == "won"


@pytest.mark.parametrize(("known", "verdict"), [(WIN, "undecided"), ([], "undecided_deal")])
def test_without_a_proof_a_review_says_undecided(transactional_db, monkeypatch, known, verdict):
    class Baffled:
        def ask(self, question, is_wanted):
            if question.func is not verdicts.search:
                return question()
            progress.append(reviews.report(Review.objects.get()).state)
            return Solution("undecided", nodes=verdicts.NODES // 10)

    progress = []
    monkeypatch.setattr(study.workers, "reviewing", Baffled())
    game = Record(MILLIGAN, "vector-0", tuple(map(parse_move, [*WIN[:4], "s", "s"])))
    assert reviews.report(reviews.ask_for(game, " ".join(known))).state == "queued"
    run_jobs()
    finding = reviews.report(Review.objects.get()).finding
    assert (finding.verdict, finding.depth) == (verdict, 4 if known else 0)
    assert set(progress) == {"running"}


@pytest.mark.parametrize("wrapping", ["```json\n{}\n```\n", "```{}```", "`{}`", "~~~\r\n{}\r\n~~~"])
def test_a_record_pasted_from_a_chat_is_read_as_it_is(wrapping):
    text = '{"format": 1, "game": "milligan-harp", "seed": "1", "moves": ["s"]}'
    assert read_upload(wrapping.replace("{}", text).encode()) == read_upload(text.encode())
    with pytest.raises(BadRecord, match="curly quotation marks"):
        read_upload(wrapping.replace("{}", text.replace('"', "\u201c")).encode())
