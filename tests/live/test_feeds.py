"""A feed reads once for all of its listeners."""

import asyncio
from collections import Counter

import pytest

from games.runtime.live import feeds
from games.runtime.live.feeds import Feed
from games.runtime.refusals import NotFound
from tests.support.services import wait_until


class Subjects:
    """What a feed reads. A value that is an exception is raised."""

    def __init__(self, **values):
        self.values, self.reads, self.told = values, Counter(), asyncio.Queue()
        self.feed = Feed("test", self.read)

    def read(self, key, known):
        self.reads[key] += 1
        if isinstance(value := self.values[key], Exception):
            raise value
        return value

    async def follow(self, key):
        await self.feed.follow(key, listener := lambda value: self.told.put_nowait((key, value)))
        return listener

    def change(self, **values):
        self.values |= values
        for key in values:
            self.feed.read_again(key)

    async def hear(self, count=1):
        return Counter([await self.told.get() for _ in range(count)])


@pytest.fixture(autouse=True)
def _own_list_of_feeds(monkeypatch):
    monkeypatch.setattr(feeds, "_feeds", [])
    monkeypatch.setattr(feeds.hub, "loop", None)
    monkeypatch.setattr(feeds.hub, "_rooms", {})


def test_a_crowd_costs_one_read_for_each_change_and_nothing_once_it_has_left():
    async def scenario():
        subjects = Subjects(a=1)
        listeners = await asyncio.gather(*(subjects.follow("a") for _ in range(50)))
        assert await subjects.hear(50) == {("a", 1): 50}
        subjects.change(a=2)
        assert await subjects.hear(50) == {("a", 2): 50}
        for listener in listeners:
            subjects.feed.unfollow("a", listener)
        assert (subjects.reads, feeds.hub.rooms()) == ({"a": 2}, [])

    asyncio.run(scenario())


def test_a_subject_that_fails_is_tried_again_and_holds_up_no_other(monkeypatch, caplog):
    monkeypatch.setattr(feeds, "RETRY_SECONDS", 0.01)

    async def scenario():
        subjects = Subjects(a=1, b=1)
        await subjects.follow("a"), await subjects.follow("b"), await subjects.hear(2)
        subjects.change(a=ValueError("Broken"), b=2)
        assert await subjects.hear() == {("b", 2): 1}
        # Reads run side by side, so the broken one may not have been tried yet.
        await asyncio.to_thread(wait_until, lambda: "Broken" in caplog.text)
        subjects.values["a"] = 3
        assert await subjects.hear() == {("a", 3): 1}
        subjects.change(a=NotFound("Gone"))
        assert await subjects.hear() == {("a", None): 1}

    asyncio.run(scenario())
