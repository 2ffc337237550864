"""The daily page with 10,000 attempts and with 100,000: `python -m bench.leaderboard`."""

import os
import tempfile
import time
from argparse import ArgumentParser
from collections import Counter
from contextlib import ExitStack
from datetime import timedelta
from random import Random
from statistics import median
from typing import Any

import django

from tests.support.services import Postgres

SIZES = (10_000, 100_000)
ROUNDS = 15


def fill(days_ago: int, players: list[Any]) -> str:
    """A day on which all of `players` took part. Gives the path of its page."""
    from games.contests.daily.models import Attempt, Daily
    from games.contests.daily.starting import today
    from games.core.deals.models import Deal
    from games.core.leaderboards.models import Band, Entry, Leaderboard
    from games.core.leaderboards.results import result_of
    from games.core.plays.models import Play

    random, deal = Random(days_ago), Deal.objects.create(game="milligan-harp", seed=str(days_ago))
    daily = Daily.objects.create(game=deal.game, day=today() - timedelta(days_ago), deal=deal)
    leaderboard, now = Leaderboard.objects.create(pk=daily.leaderboard_id), daily.ends_at

    def play(player: Any) -> Play:
        # A tenth look and leave, and so all tie. A tenth win.
        home = random.choices([0, random.randrange(1, 104), 104], [1, 8, 1])[0]
        down = 28 if home == 0 else random.randrange(29) * (home < 104)
        ended = {"started_at": now, "ended_at": now, "end_reason": "resigned"}
        best = {
            "best_home": home,
            "best_down": down,
            "best_time_ms": home and random.randrange(10**6),
        }
        return Play(player=player, deal=deal, kind="daily", down=down, **ended, **best)

    plays = Play.objects.bulk_create(map(play, players), 2000)
    attempts = (Attempt(daily=daily, player=p.player, play=p, is_open=False) for p in plays)
    Attempt.objects.bulk_create(attempts, 2000)
    entries = [
        Entry(leaderboard=leaderboard, player=p.player, **result_of(p)._asdict()) for p in plays
    ]
    Entry.objects.bulk_create(entries, 2000)
    bands = Counter(entry.band for entry in entries).items()
    Band.objects.bulk_create(
        Band(leaderboard=leaderboard, number=band, count=n) for band, n in bands
    )
    return daily.get_absolute_url()


def measure() -> None:
    from django.core.management import call_command
    from django.db import connection
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    from games.players.models import Player
    from games.runtime.paging import PAGE_SIZE

    call_command("migrate", verbosity=0)
    call_command("collectstatic", interactive=False, verbosity=0)
    players = Player.objects.bulk_create((Player(username=f"p{n}") for n in range(SIZES[1])), 2000)
    paths = [fill(number, players[:size]) for number, size in enumerate(SIZES, 1)]
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE" if connection.vendor == "postgresql" else "ANALYZE")
    reader = Client(HTTP_HOST="localhost")
    reader.get(paths[0])

    print(f"| {connection.vendor} | 10,000 | 100,000 | Ratio | Queries |\n|---|---|---|---|---|")
    for name, share in (("First page", 0), ("Middle page", 0.5), ("Last page", 1)):
        times: list[list[float]] = [[], []]
        queries = set()
        for player in players[:ROUNDS]:
            reader.force_login(player)
            for path, size, spent in zip(paths, SIZES, times, strict=True):
                with CaptureQueriesContext(connection) as captured:
                    began = time.perf_counter()
                    page = reader.get(f"{path}?page={max(1, int(share * size / PAGE_SIZE))}")
                    spent.append(1000 * (time.perf_counter() - began))
                assert page.content.count(b'<td class="place">') >= PAGE_SIZE
                queries.add(len(captured))
        small, large = map(median, times)
        print(f"| {name} | {small:.0f} ms | {large:.0f} ms | {large / small:.2f} | {queries} |")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true", help="on a throwaway PostgreSQL")
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        os.environ.update(DJANGO_SETTINGS_MODULE="harpsite.settings", HARP_DATA_DIR=folder)
        os.environ.update(DATABASE_URL="", REDIS_URL="")
        if parser.parse_args().postgres:
            postgres = Postgres().start()
            stack.callback(postgres.remove)
            os.environ["DATABASE_URL"] = postgres.url()
        django.setup()
        measure()


if __name__ == "__main__":
    main()
