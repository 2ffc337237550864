"""Input that is nothing like valid is refused at the first check: no crash, and no dead socket."""

import json
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from games.engine import GAMES, BadRecord, MalformedMove, parse_move
from games.features.replays.timelines import replay_of_record
from games.features.replays.uploads import read_upload
from games.runtime.refusals import Refusal

MOVES = st.text("0123456789-fwsux ", max_size=8) | st.text(max_size=12)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | MOVES,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=6,
)
FRAMES = st.fixed_dictionaries(
    {"type": st.sampled_from(["move", "ping", "outlook", "history", "state"]) | VALUES},
    optional={"seq": st.integers(-1, 3) | VALUES, "move": MOVES | VALUES, "id": VALUES},
)
RECORDS = st.fixed_dictionaries(
    {
        "format": st.just(1) | VALUES,
        "game": st.sampled_from(list(GAMES)) | VALUES,
        "seed": st.just("1") | VALUES,
        "moves": st.lists(st.just("s") | MOVES, max_size=4) | VALUES,
    },
    optional={"times_ms": st.lists(VALUES, max_size=2) | VALUES, "commitment": VALUES},
)


@settings(max_examples=200, suppress_health_check=[HealthCheck.too_slow])
@given(MOVES)
def test_move_text_is_refused_or_round_trips(text):
    with suppress(MalformedMove):
        assert str(parse_move(text)) == text


@settings(max_examples=100, suppress_health_check=[HealthCheck.too_slow])
@given(RECORDS.map(lambda record: json.dumps(record).encode()) | st.binary(max_size=40), st.data())
def test_a_record_is_refused_or_replayed(data, more):
    cut = more.draw(st.none() | st.integers(0, len(data)))
    with suppress(BadRecord, Refusal):
        record, commitment = read_upload(data[:cut])
        assert json.loads(replay_of_record(record, commitment))["tracks"]


@pytest.mark.both_backends
def test_no_frame_kills_a_socket(guest):
    nested = ["[" * 1000, '{"type":"ping","x":' + "[" * 500 + "]" * 500 + "}", "[" * 200_000]

    @settings(max_examples=6, suppress_health_check=list(HealthCheck))
    @given(st.lists(FRAMES.map(json.dumps) | st.text() | st.binary(), min_size=10, max_size=12))
    def survives(messages):
        playing = player.practise()
        for socket in (playing, player.socket(f"/plays/{playing.play_id}/watch")):
            for message in (*messages, *nested):
                socket.connection.send(message)
            socket.send(type="ping", id=-7)
            while (frame := socket.next()).get("id") != -7 and "Too many" not in str(frame):
                assert frame["type"] != "error" or frame["message"]
            socket.close()

    player = guest()
    survives()
