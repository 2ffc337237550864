"""What a result can teach: who led when, the splits, the time spent stuck, and a personal best.

It uses only counts and times, which rivals see anyway, so it can be told while the seed is secret.
"""

from itertools import pairwise
from math import ceil, inf
from statistics import median_low
from typing import NamedTuple

from django.db.models import Max, Min

from games.contests.shared.field import COUNTING
from games.core.leaderboards.results import ALL_CARDS
from games.core.plays.courses import Moment
from games.core.plays.models import EndReason, Play
from games.core.plays.reading import find_play, read_log
from games.core.plays.unaided import TIMED_WIN, unaided_plays
from games.core.plays.visibility import is_replayable, require_ended, require_owner
from games.features.replays.schemas import LeadChange, PersonalBest, RecapOut, Split
from games.players.models import Player
from games.players.schemas import PlayerOut
from games.runtime.live.threads import heavy_turn

STUCK_MS = 30_000
"""A player is stuck once they have gone so long without getting further than before."""
FIELD, LONGEST_IN_FIELD = 15, 2000
SPLITS = 4
MOST_LEAD_CHANGES = 20


class _Point(NamedTuple):
    time_ms: int
    home: int
    progress: int
    lead: tuple[int, ...]


Course = list[_Point]
"""A play at its start, and after each move that changed how it stands."""


def recap(play_id: str, player: Player) -> RecapOut:
    play = find_play(play_id)
    require_owner(play, player)
    require_ended(play)
    others = _others(play)
    with heavy_turn(sum(each.seq for each in [play, *others])):
        own, *theirs = (_course(each) for each in [play, *others])
    rival = others[0] if others and play.shared_room else None
    return RecapOut(
        rival=PlayerOut.of(rival.shown_player) if rival else None,
        compared_with=len(others),
        lead_changes=_lead_changes(own, theirs[0])[-MOST_LEAD_CHANGES:] if rival else [],
        splits=_splits(own, theirs) if others else [],
        stuck_ms=_stuck_ms(own, play.time_ms),
        personal_best=_personal_best(play),
        can_review=is_replayable(play) and play.seq > 0,
    )


def _others(play: Play) -> list[Play]:
    """The best rival in its room. With a room to itself, a sample of those who have ended."""
    ended = play.deal.plays.exclude(pk=play.pk).exclude(end_reason="").filter(COUNTING)
    if play.shared_room:
        return sorted(ended.select_related("player"), key=lambda other: other.best.order)[:1]
    # Ids are random, so the first few are a fair sample.
    return list(ended.filter(seq__range=(1, LONGEST_IN_FIELD)).order_by("pk")[:FIELD])


def _course(play: Play) -> Course:
    moment, course = Moment.first_of(play.deal), Course()
    for move, time_ms in [(None, 0), *read_log(play)]:
        moment = moment.after(move, time_ms) if move else moment
        if not course or moment.lead != course[-1].lead:
            course.append(_Point(time_ms, moment.best.home, moment.progress, moment.lead))
    return course


def _lead_changes(own: Course, theirs: Course) -> list[LeadChange]:
    events = [(point, True) for point in own[1:]] + [(point, False) for point in theirs[1:]]
    latest, changes = {True: own[0], False: theirs[0]}, list[LeadChange]()
    for point, is_own in sorted(events, key=lambda event: event[0].time_ms):
        latest[is_own] = point
        yours = latest[True].lead < latest[False].lead
        if latest[True].lead != latest[False].lead and not (changes and changes[-1].yours == yours):
            changes.append(LeadChange(time_ms=point.time_ms, yours=yours, home=latest[yours].home))
    return changes


def _splits(own: Course, theirs: list[Course]) -> list[Split]:
    mine, *others = (max(point.progress for point in course) for course in [own, *theirs])
    furthest = max(mine, median_low(others))
    marks = {ceil(furthest * part / SPLITS) for part in range(1, SPLITS + 1)} - {0}

    def split(mark: int) -> Split:
        firsts = [next((p for p in each if p.progress >= mark), None) for each in [own, *theirs]]
        yours, *times = (point.time_ms if point else inf for point in firsts)
        middle = median_low(times)
        return Split(
            progress=mark,
            home=next(point.home for point in firsts if point),
            yours_ms=None if yours == inf else int(yours),
            theirs_ms=None if middle == inf else int(middle),
        )

    return list(map(split, sorted(marks)))


def _stuck_ms(own: Course, last_move_ms: int) -> int:
    best, times = own[0].lead, [0]
    for point in own:
        if point.lead < best:
            best = point.lead
            times.append(point.time_ms)
    times.append(last_move_ms)
    return sum(gap for before, after in pairwise(times) if (gap := after - before) >= STUCK_MS)


def _personal_best(play: Play) -> PersonalBest | None:
    if play.assisted or play.voided:
        return None
    earlier = unaided_plays(play.player, play.category).filter(ended_at__lt=play.ended_at)
    before = earlier.aggregate(time_ms=Min("best_time_ms", filter=TIMED_WIN), home=Max("best_home"))
    if play.end_reason == EndReason.WON:
        if before["home"] != ALL_CARDS:
            return PersonalBest(kind="first_win", before=None)
        is_best = not play.offline and play.best_time_ms < (before["time_ms"] or 0)
        return PersonalBest(kind="time", before=before["time_ms"]) if is_best else None
    # Sprints start with different numbers of cards home, so those cannot be compared.
    is_best = play.deal.length == "full" and play.best_home > (before["home"] or inf)
    return PersonalBest(kind="home", before=before["home"]) if is_best else None
