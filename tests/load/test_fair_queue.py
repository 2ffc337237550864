import pytest

from games.runtime.live.callers import Caller
from games.runtime.live.fair_queue import Bounds, Busy, FairQueue
from games.runtime.live.limits import Limit
from games.runtime.refusals import Refusal


def order_served(*callers):
    queue = FairQueue(Bounds(99, 99, 99))
    tickets = {queue.join(Caller(*name)): name for name in callers}
    served = []
    while tickets:
        [ticket] = [ticket for ticket in tickets if ticket.done()]
        served.append(tickets.pop(ticket))
        queue.leave(ticket)
    return served


def test_networks_take_turns_and_then_their_players():
    served = order_served(*["Aa"] * 4, "Ab", "Bc", "Bc")
    assert served == ["Aa", "Aa", "Bc", "Ab", "Bc", "Aa", "Aa"]


def test_each_bound_refuses_at_once_and_says_when_to_come_back():
    queue = FairQueue(Bounds(total=4, a_network=3, a_player=2), at_once=0)

    def admits(name):
        try:
            return queue.join(Caller(*name))
        except Busy as busy:
            return None if (busy.status, busy.wait_seconds) == (429, 5) else busy

    tickets = [admits(name) for name in ("Aa", "Aa", "Aa", "Ab", "Ac", "Bd", "Ce")]
    assert [bool(ticket) for ticket in tickets] == [True, True, False, True, False, True, False]
    queue.leave(tickets[0])
    assert admits("Ce")


def test_a_caller_who_hangs_up_leaves_the_queue(monkeypatch):
    queue, caller = FairQueue(Bounds(1, 1, 1)), Caller()
    first = queue.join(Caller())
    caller.gone.set()
    monkeypatch.setattr("games.runtime.live.fair_queue.current_caller", lambda: caller)
    with pytest.raises(Busy), queue.turn():
        pytest.fail("Its turn must not come.")
    second = queue.join(Caller())
    queue.leave(first)
    assert second.done()


def test_a_limit_counts_cost():
    limit = Limit("work", 10, seconds=10**9)
    limit.spend("a", 9)
    limit.spend("b", 99)
    with pytest.raises(Refusal):
        limit.spend("a", 2)
