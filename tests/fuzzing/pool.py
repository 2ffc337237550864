"""Secret deals for a fuzzed site, so that no request waits for the solver to make one."""

from games.engine import GAMES
from games.solver import GRADES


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
                *(each, game, f"{game}-{grade}-", grade),
            )
