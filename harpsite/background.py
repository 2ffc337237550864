"""Starts a server process's background threads: the relay, the job runner and housekeeping."""

from collections import defaultdict

from django.conf import settings

from games.core.deals import chores as deal_chores
from games.players.socket_auth import recheck_every_socket
from games.runtime.gathering import gather
from games.runtime.jobs import chores as job_chores
from games.runtime.jobs import queues
from games.runtime.jobs.runner import runner
from games.runtime.live import housekeeping
from games.runtime.live.feeds import read_every_feed_again
from games.runtime.live.hub import hub
from games.runtime.live.presence import share_presence
from games.runtime.live.relay import RedisRelay
from harpsite.retiring import retire_if_outdated
from harpsite.statistics import analyse_large_tables


def start() -> None:
    _start_relay()
    runner.start(queues.ALL)
    # Each app's `CHORES` names the thread for each chore, so that a slow one delays no deadline.
    threads: dict[str, list[housekeeping.Chore]] = defaultdict(list)
    threads["leases"].append(share_presence)
    threads["upkeep"].append(housekeeping.every(3600, analyse_large_tables))
    threads["upkeep"].append(retire_if_outdated)
    for app_chores in gather("chores", "CHORES"):
        for thread, chores in app_chores.items():
            threads[thread] += chores
    for thread, chores in threads.items():
        housekeeping.start(thread, chores)


def start_without_serving() -> None:
    """Results are left to the servers, which alone know of moves that are not yet stored."""
    _start_relay()
    mail = [queues.MAIL] if settings.MAIL_IS_SET else []
    runner.start([queues.BOTS, queues.DEALS, queues.REVIEWS, *mail])
    for thread, chores in (job_chores.CHORES | deal_chores.CHORES).items():
        housekeeping.start(thread, chores)
    housekeeping.start("upkeep", [retire_if_outdated])


def _start_relay() -> None:
    if settings.REDIS_URL:
        hub.relay = RedisRelay(settings.REDIS_URL, hub, after_a_gap=_make_up_for_lost_news)


def _make_up_for_lost_news() -> None:
    recheck_every_socket()
    read_every_feed_again()
