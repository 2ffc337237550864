"""Best-first exploration, shared by the search for a win and the fair player's look-ahead."""

from collections.abc import Hashable, Iterable, Iterator
from heapq import heappop, heappush

from games.solver.boards import DEAL, Board, Step, Table
from games.solver.steps import Breadth, priced_steps

_Entry = tuple[int, int, Board, Step]


def explore(
    table: Table,
    start: Board,
    breadth: Breadth,
    *,
    in_stages: bool = False,
    barred: Iterable[Hashable] = (),
) -> Iterator[Board]:
    """Yield each reachable board once, lowest cost first, with its safe cards moved home.

    `in_stages` keeps a queue for each stage of the talon and takes from them in turn. Boards whose
    keys are in `barred` are skipped. The queues hold steps rather than the resulting boards,
    because most steps are never taken.
    """
    queues: list[list[_Entry]] = [[] for _ in range(start.talon.stage + 1 if in_stages else 1)]
    board = table.settled(start)
    seen = {board.key(), *barred}
    waiting = turn = serial = 0
    while True:
        yield board
        talon = board.talon
        queue = queues[talon.stage if in_stages else 0]
        so_far = board.cost + board.spent
        # The serial number decreases, so that the newest step wins a tie in cost.
        before = serial
        for change, step in priced_steps(table, board, breadth):
            serial -= 1
            heappush(queue, (so_far + change, serial, board, step))
        if talon.next_deal:
            serial -= 1
            dealt = table.after(board, DEAL)
            queue = queues[dealt.talon.stage if in_stages else 0]
            heappush(queue, (dealt.cost + board.spent, serial, board, DEAL))
        waiting += before - serial

        turn -= 1
        while True:
            if not waiting:
                return
            while not (queue := queues[turn % len(queues)]):
                turn -= 1
            waiting -= 1
            _, _, parent, step = heappop(queue)
            board = table.settled(table.after(parent, step))
            if (key := board.key()) not in seen:
                seen.add(key)
                break
