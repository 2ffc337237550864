"""Secret deals for a fuzzed site, so that no request waits for the solver to make one."""

from itertools import product
from secrets import token_hex

from games.engine import GAMES
from games.solver import GRADES
from games.solver.sprints import SPRINT_GRADES


def fill_pool(server, each=200):
    """The deals are not proven, which does no harm: no test here reads their winning lines."""
    for game in GAMES:
        for grade in GRADES:
            server.sql(
                "WITH RECURSIVE numbers(n) AS"
                " (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?)"
                " INSERT INTO plays_pooleddeal"
                " (game, seed, grade, is_fair, is_gentle, winning_line)"
                " SELECT ?, CAST(? AS text) || n, ?, true, true, 's' FROM numbers",
                *(each, game, f"{game}-{grade}-{token_hex(4)}-", grade),
            )


def forestall_slow_deals(server):
    """Stocks gentle deals and sprints, so that a worker looks first for the quicker kinds."""
    fill_pool(server, each=1)
    for game, grade in product(GAMES, SPRINT_GRADES):
        server.sql(
            "INSERT INTO plays_pooleddeal (game, seed, grade, is_fair, winning_line, opening)"
            " VALUES (?, ?, ?, false, 's', 's')",
            *(game, f"{game}-sprint-{grade}", grade),
        )


def has_made_a_deal(server):
    """Whether the pool has more than `forestall_slow_deals` put there."""
    return server.sql("SELECT 1 FROM plays_pooleddeal WHERE winning_line != 's'")
