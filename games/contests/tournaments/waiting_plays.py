"""Beginning entrants' plays. One begins once its socket is open and its round is running.

Sockets open before the start, and each process then begins all of its own at once.
"""

import threading
from datetime import datetime, timedelta
from functools import partial

from django.db import transaction
from django.utils.translation import gettext

from games.chunks import fetch_for_keys, in_chunks
from games.contests.tournaments.models import Round, RoundState
from games.core.plays.connected import connected_plays
from games.core.plays.models import Play
from games.runtime.live.housekeeping import Guard
from games.runtime.live.hub import hub
from games.runtime.refusals import NotFound

_STILL_OPEN = f"SELECT id FROM {Play._meta.db_table} WHERE end_reason = '' AND id IN ({{keys}})"
_LOOK_EVERY = timedelta(milliseconds=30)

_lock = threading.Lock()
_guard = Guard()
_waiting: dict[int, set[str]] = {}
"""By deal, the plays whose sockets opened in this process before their round's start."""


def socket_opened(play: Play) -> None:
    if play.started_at:
        return
    round = Round.objects.filter(deal=play.deal_id).first()
    if play.end_reason or round is None:
        raise NotFound(gettext("That round is over."))
    if round.state == RoundState.RUNNING:
        _begin(round, [play.id])
    else:
        with _lock:
            _waiting.setdefault(play.deal_id, set()).add(play.id)


def begin_waiting_plays(now: datetime) -> datetime | None:
    """Housekeeping calls this every second, and more often around a start."""
    with _lock:
        waiting = {deal: set(plays) for deal, plays in _waiting.items()}
    if not waiting:
        return None
    rounds = {round.deal_id: round for round in Round.objects.filter(deal__in=waiting)}
    for deal, plays in waiting.items():
        if (round := rounds.get(deal)) is None or round.is_over:
            with _lock:
                _waiting.pop(deal, None)
        elif round.state == RoundState.RUNNING:
            _guard.run(deal, partial(_begin_connected, round, deal, plays), now)
    starts = [each.times[0] for each in rounds.values() if each.state == RoundState.COUNTDOWN]
    return max(min(starts), now + _LOOK_EVERY) if starts else None


def _begin_connected(round: Round, deal: int, play_ids: set[str]) -> None:
    for some in in_chunks(sorted(connected_plays.among(play_ids))):
        begun = _begin(round, some)
        with _lock:
            _waiting[deal].difference_update(some)
        hub.call_from_thread(connected_plays.begin, begun, *round.times)


@transaction.atomic
def _begin(round: Round, play_ids: list[str]) -> list[str]:
    """Return those that are running, whoever began them."""
    unbegun = Play.objects.filter(pk__in=play_ids, started_at=None, end_reason="")
    locked = unbegun.select_for_update().order_by("pk").values("pk")
    Play.objects.filter(pk__in=locked).update(started_at=round.starts_at, deadline=round.deadline)
    return [play_id for (play_id,) in fetch_for_keys(_STILL_OPEN, play_ids, width=1)]
