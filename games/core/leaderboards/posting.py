"""Putting players on leaderboards and taking them off, many at a time."""

import json
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import Any, NamedTuple

from django.db import transaction

from games.chunks import execute_for_rows, fetch_for_keys
from games.core.leaderboards.models import Band, Entry, Leaderboard

_BOARDS, _BANDS, _ENTRIES = (model._meta.db_table for model in (Leaderboard, Band, Entry))
# An update that changes nothing still locks the row, and the insert makes a new leaderboard.
_LOCK = f"""
    INSERT INTO {_BOARDS} (id, version) VALUES {{rows}}
    ON CONFLICT (id) DO UPDATE SET version = {_BOARDS}.version + excluded.version
"""
_READ_ENTRIES = f"""
    SELECT player_id, id, band, key, CAST(figures AS text) FROM {_ENTRIES}
    WHERE leaderboard_id = %s AND player_id IN ({{keys}})
"""
_PUT_ENTRIES = f"""
    INSERT INTO {_ENTRIES} (leaderboard_id, player_id, band, key, figures) VALUES {{rows}}
    ON CONFLICT (leaderboard_id, player_id)
    DO UPDATE SET band = excluded.band, key = excluded.key, figures = excluded.figures
"""
_ADD_BANDS = f"""
    INSERT INTO {_BANDS} (leaderboard_id, number, count) VALUES {{rows}}
    ON CONFLICT (leaderboard_id, number) DO UPDATE SET count = {_BANDS}.count + excluded.count
"""
_SHRINK_BANDS = f"""
    UPDATE {_BANDS} SET count = count - column3 FROM (VALUES {{rows}}) AS left_band
    WHERE leaderboard_id = column1 AND number = column2
"""
_DROP_EMPTY_BANDS = f"""
    DELETE FROM {_BANDS} WHERE count = 0
    AND (leaderboard_id, number) IN (SELECT column1, column2 FROM (VALUES {{rows}}) AS left_band)
"""


class Result(NamedTuple):
    """A player's result, in the form that an `Entry` stores."""

    band: int
    key: int
    figures: dict[str, Any]


Postings = Mapping[tuple[str, str], Result | None]
"""Results by leaderboard and player. None takes the player off that leaderboard."""


def lock_leaderboards(leaderboard_ids: Iterable[str]) -> None:
    """Lock them until the transaction ends, in one order for everyone, which prevents deadlocks.

    Read what is to be posted only after this, or an older result could replace a newer one.
    """
    execute_for_rows(_LOCK, [(key, 0) for key in sorted(set(leaderboard_ids))])


@transaction.atomic
def post(leaderboard_id: str, player_id: str, result: Result | None) -> None:
    lock_leaderboards([leaderboard_id])
    post_many({(leaderboard_id, player_id): result})


def post_many(postings: Postings) -> None:
    """Store the results, in a few queries a leaderboard. The caller has locked those."""
    stored = _read_entries(postings)
    counts: Counter[tuple[str, int]] = Counter()
    written, removed, changed = [], [], set()
    for (board, player), result in postings.items():
        entry_id, before = stored.get((board, player), (None, None))
        if result == before:
            continue
        changed.add(board)
        if before:
            counts[board, before.band] -= 1
        if result:
            counts[board, result.band] += 1
            written.append((board, player, result.band, result.key, json.dumps(result.figures)))
        else:
            removed.append(entry_id)
    execute_for_rows(_PUT_ENTRIES, written)
    if removed:
        Entry.objects.filter(pk__in=removed).delete()
    _change_bands(counts)
    execute_for_rows(_LOCK, [(board, 1) for board in sorted(changed)])


def _read_entries(wanted: Collection[tuple[str, str]]) -> dict[tuple[str, str], tuple[int, Result]]:
    players = defaultdict(list)
    for board, player in wanted:
        players[board].append(player)
    return {
        (board, player): (pk, Result(band, key, json.loads(figures)))
        for board, some in players.items()
        for player, pk, band, key, figures in fetch_for_keys(_READ_ENTRIES, some, board, width=5)
    }


def _change_bands(counts: Mapping[tuple[str, int], int]) -> None:
    execute_for_rows(_ADD_BANDS, [(*band, count) for band, count in counts.items() if count > 0])
    if shrunk := [(*band, -count) for band, count in counts.items() if count < 0]:
        execute_for_rows(_SHRINK_BANDS, shrunk)
        execute_for_rows(_DROP_EMPTY_BANDS, [row[:2] for row in shrunk])
