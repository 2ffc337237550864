"""Starts a server process's background threads: the relay, the job runner and housekeeping."""

from collections import defaultdict
from contextlib import closing, suppress
from datetime import datetime

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection
from django.db.models import Max

from games.core.deals import chores as deal_chores
from games.core.plays.models import Play, ServerProcess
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
from harpsite.steady_clock import clock
from harpsite.upkeep import keep_up


def start() -> None:
    _keep_time_going()
    _start_relay()
    runner.start(queues.ALL)
    # Each app's `CHORES` names the thread for each chore, so that a slow one delays no deadline.
    threads: dict[str, list[housekeeping.Chore]] = defaultdict(list)
    threads["leases"].append(share_presence)
    threads["upkeep"].append(housekeeping.every(3600, analyse_large_tables))
    threads["backups"].append(housekeeping.every(3600, keep_up))
    threads["upkeep"].append(retire_if_outdated)
    threads["upkeep"].append(housekeeping.every(10, _recheck_without_redis))
    for app_chores in gather("chores", "CHORES"):
        for thread, chores in app_chores.items():
            threads[thread] += chores
    for thread, chores in threads.items():
        housekeeping.start(thread, chores)


def start_without_serving() -> None:
    """Results and mail are left to the servers, which alone have unstored moves and the key."""
    _start_relay()
    runner.start([queues.BOTS, queues.DEALS, queues.REVIEWS])
    for thread, chores in (job_chores.CHORES | deal_chores.CHORES).items():
        housekeeping.start(thread, chores)
    housekeeping.start("upkeep", [retire_if_outdated])


def _start_relay() -> None:
    if settings.REDIS_URL:
        hub.relay = RedisRelay(settings.REDIS_URL, hub, after_a_gap=_make_up_for_lost_news)


def _recheck_without_redis(now: datetime) -> None:
    """Otherwise a socket would outlive a token that was revoked through another process."""
    if hub.relay and not hub.relay.is_up:
        hub.call_from_thread(recheck_every_socket)


def _make_up_for_lost_news() -> None:
    recheck_every_socket()
    read_every_feed_again()


def _keep_time_going() -> None:
    """The time is no earlier than the start of a timed play, or than another process says."""
    with suppress(DatabaseError), closing(connection):
        running = Play.objects.filter(ended_at=None, deadline__isnull=False, seq__gt=0)
        began = running.aggregate(at=Max("started_at"))["at"]
        beat = ServerProcess.objects.aggregate(at=Max("beat_at"))["at"]
        for moment in filter(None, (began, beat)):
            clock.go_on_from(moment)
