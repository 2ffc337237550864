import pytest

from games.runtime.live import socket_counts as module
from games.runtime.live.hub import Broadcast


@pytest.mark.parametrize(("most_named", "people"), [(200, 3), (1, 4)])
def test_people_are_counted_and_not_their_tabs(monkeypatch, most_named, people):
    monkeypatch.setattr(module, "MOST_NAMED", most_named)
    monkeypatch.setattr(module.hub, "always_follow", lambda *_: None)
    here, there = module.SocketCounts(), module.SocketCounts()
    for counts, tabs in ((here, "aaab"), (there, "ac")):
        for person in tabs:
            counts.add("playing", person)
    here.add("playing", "a", -1)
    here._hear(Broadcast("there", 0, there.describe()))
    assert (here.count("playing"), here.count("watching:x")) == (people, 0)
