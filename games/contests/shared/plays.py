"""What a contest does to its plays: ending them, leaving one out, and taking one back."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta

from django.db import Error as DatabaseError
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.chunks import in_chunks
from games.contests.shared.jobs import PLAYS_A_RUN, announce_endings
from games.core.plays import topics
from games.core.plays.models import EndReason, Play
from games.players.activity_news import activity_changed
from games.runtime.live.hub import Broadcast, hub

_FEW = 8
STANDINGS_FIRST = timedelta(seconds=2)
"""When very many plays end at once, other work waits until the standings have gone out."""


def lock_plays(plays: QuerySet[Play]) -> list[Play]:
    """Everyone locks plays in the order of their ids, as the writer does, so nobody deadlocks."""
    return list(plays.defer("checkpoint").select_for_update(of=["self"]).order_by("pk"))


def end_plays(plays: Iterable[Play], reason: EndReason, at: datetime) -> None:
    """End those of some locked plays that are open. One that never began is cancelled instead.

    Any later move on them fails to be stored. Their last states go out after the commit.
    """
    ending = [play for play in plays if not play.end_reason]
    for play in ending:
        play.end_reason, play.ended_at = reason if play.started_at else EndReason.CANCELLED, at
    for each in {play.end_reason for play in ending}:
        for some in in_chunks(play.id for play in ending if play.end_reason == each):
            Play.objects.filter(pk__in=some).update(end_reason=each, ended_at=at)
    activity_changed(*(play.player_id for play in ending))
    begun = [play.id for play in ending if play.started_at]
    if len(begun) > _FEW:
        later = timezone.now() + STANDINGS_FIRST if len(begun) > PLAYS_A_RUN else None
        announce_endings.using(run_after=later).enqueue(begun)
    elif begun:
        transaction.on_commit(lambda: _announce_now(begun))


def exclude(play: Play, now: datetime) -> None:
    """End a locked play, and leave it out of its field, so that it takes nothing from anyone."""
    end_plays([play], EndReason.RESIGNED, now)
    play.excluded_at = now
    play.save(update_fields=["excluded_at"])


def withdraw_play(play: Play) -> None:
    """Delete a play that has not begun, and close its sockets."""
    room, notice = play.room, Broadcast(f"{topics.UNSEATED}:{play.id}", 0, "")
    play.delete()
    activity_changed(play.player_id)
    transaction.on_commit(lambda: hub.publish_from_thread(room, notice))


def _announce_now(play_ids: list[str]) -> None:
    with suppress(DatabaseError):  # The rooms then get the news by resync, a little later.
        announce_endings.call(play_ids)
