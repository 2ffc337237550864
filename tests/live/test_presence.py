"""Who is connected, as two processes tell each other."""

from types import SimpleNamespace

import pytest

from games.runtime.live.hub import hub
from games.runtime.live.presence import Mark, Presence

ANN = Mark("online", "ann")


@pytest.fixture
def sent(monkeypatch):
    messages = []
    monkeypatch.setattr(hub, "relay", SimpleNamespace(send=lambda _, some: messages.extend(some)))
    monkeypatch.setattr("games.runtime.live.presence.time", SimpleNamespace(monotonic=lambda: 111))
    return messages


@pytest.mark.parametrize("crowd", [0, 500])
def test_people_are_counted_and_not_their_tabs(sent, crowd):
    here, there = Presence("here"), Presence("there")
    for presence, tabs in ((here, "aaab"), (there, "ac")):
        presence.arrive(*(Mark("playing", str(person)) for person in (*tabs, *range(crowd))))
    here.depart(Mark("playing", "a"))
    there.tick(100)
    here.hear(*sent)
    assert (here.count("playing"), here.count("watching:x")) == (3 + crowd, 0)


def test_presence_survives_a_lost_message_and_forgets_a_dead_process(sent):
    here, there, changes = Presence("here"), Presence("there"), []
    here.listeners.append(changes.append)
    there.tick(100)
    there.arrive(ANN)
    there.tick(101)
    sent.clear()
    there.tick(111)
    here.hear(*sent)
    here.tick(112)
    assert here.has(ANN)
    here.tick(113)
    here.tick(140)
    assert (here.has(ANN), changes) == (False, [{ANN}, {ANN}])
