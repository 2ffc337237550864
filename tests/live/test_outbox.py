import asyncio

from games.runtime.live.budget import Budget
from games.runtime.live.hub import Broadcast
from games.runtime.live.outbox import MAX_WAITING, Outbox


def sent(outbox):
    async def drain():
        outbox.close(1000)
        items = [await outbox.next()]
        while isinstance(items[-1], str):
            items.append(await outbox.next())
        return items

    return asyncio.run(drain())


def test_a_slow_reader_skips_to_the_newest_of_each_topic():
    outbox = Outbox()
    for version in range(10_000):
        outbox.offer(Broadcast("a", version, f"a{version}"))
        outbox.offer(Broadcast("b", version, f"b{version}"))
    assert sent(outbox) == ["a9999", "b9999", 1000]


def test_a_stale_broadcast_is_dropped():
    outbox = Outbox()
    outbox.offer(Broadcast("a", 5, "new"))
    outbox.offer(Broadcast("a", 4, "old"))
    assert sent(outbox) == ["new", 1000]


def test_a_newer_state_does_not_overtake_a_reply():
    outbox = Outbox()
    outbox.offer(Broadcast("a", 1, "first"))
    outbox.reply("refused")
    outbox.offer(Broadcast("a", 2, "second"))
    assert sent(outbox) == ["refused", "second", 1000]


def test_too_many_unread_replies_close_the_socket():
    outbox = Outbox()
    for _ in range(MAX_WAITING + 10):
        outbox.reply("refused")
    assert sent(outbox) == [4429]


def test_a_budget_allows_a_burst_and_refills(settings):
    now = [0.0]
    budget = Budget(3, 2, clock=lambda: now[0])
    assert [budget.spend() for _ in range(4)] == [True, True, True, False]
    now[0] = 1
    assert [budget.spend() for _ in range(3)] == [True, True, False]
    settings.RATE_LIMITS = False
    assert budget.spend()
