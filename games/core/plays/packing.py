"""Packs the logs of plays that have ended, as a row for each move takes ten times the space."""

import time
from datetime import datetime

from django.db import transaction
from django.utils import timezone
from django_tasks import task

from games.core.plays.models import UNPACKED, LoggedMove, PackedLog, Play
from games.core.plays.packed_text import pack
from games.core.plays.reading import read_log_text
from games.runtime.jobs import claims, queues

PLAYS_A_WRITE, MOVES_A_WRITE = 50, 2000
WRITES_A_JOB = 20
REST_SECONDS = 0.05


def pack_if_due(now: datetime) -> None:
    """Housekeeping calls this every few seconds."""
    if Play.objects.filter(UNPACKED).exists():
        claims.enqueue_once(pack_logs)


@task(queue_name=queues.PACKING)
def pack_logs() -> None:
    """It rests between writes, and leaves the rest of a backlog to another job."""
    for _ in range(WRITES_A_JOB):
        if not pack_some():
            return
        time.sleep(REST_SECONDS)
    pack_logs.enqueue()


def pack_some() -> bool:
    """Return whether more may be waiting. Two processes may pack one play, to the same effect."""
    oldest = Play.objects.filter(UNPACKED).order_by("ended_at").only("seq")[:PLAYS_A_WRITE]
    ids: list[str] = []
    packed, moves = [], 0
    for play in oldest:
        if play.seq:
            packed.append(PackedLog(play=play, text=pack(read_log_text(play))))
        ids.append(play.id)
        if (moves := moves + play.seq) >= MOVES_A_WRITE:
            break
    with transaction.atomic():
        # Everyone locks plays in the order of their ids. One may have been deleted meanwhile.
        locked = Play.objects.filter(pk__in=ids).select_for_update(no_key=True).order_by("pk")
        kept = set(locked.values_list("pk", flat=True))
        logs = [log for log in packed if log.play_id in kept]
        PackedLog.objects.bulk_create(logs, ignore_conflicts=True)
        LoggedMove.objects.filter(play__in=kept).delete()
        Play.objects.filter(pk__in=kept).update(packed_at=timezone.now())
    return len(ids) == PLAYS_A_WRITE or moves >= MOVES_A_WRITE
