"""What a result can teach: who led when, the splits, the time spent stuck, and a personal best.

It uses only counts and times, which rivals see anyway, so it can be told while the seed is secret.
"""

from itertools import pairwise
from math import ceil, inf
from statistics import median_low

from django.db.models import Max, Min, Q

from games.contests.shared.field import COUNTING
from games.core.plays.models import EndReason, Play
from games.core.plays.reading import find_play, read_log
from games.core.plays.scores import Score
from games.core.plays.unaided import unaided_plays
from games.core.plays.visibility import is_replayable, require_ended, require_owner
from games.features.replays.schemas import LeadChange, PersonalBest, RecapOut, Split
from games.players.models import Player
from games.players.schemas import PlayerOut
from games.runtime.live.threads import heavy_turn

STUCK_MS = 30_000
"""A player is stuck once they have gone so long without bettering their best position."""
FIELD, LONGEST_IN_FIELD = 15, 2000
SPLITS = 4
MOST_LEAD_CHANGES = 20

Course = list[Score]
"""Each position that bettered all before it, from the first."""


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
    game = play.deal.first_game()
    course = [Score.of(game.position, 0)]
    for move, time_ms in read_log(play):
        game = game.play(move)
        if (score := Score.of(game.position, time_ms)).order < course[-1].order:
            course.append(score)
    return course


def _lead_changes(own: Course, theirs: Course) -> list[LeadChange]:
    gains = [(score, True) for score in own[1:]] + [(score, False) for score in theirs[1:]]
    leading, changes = own[0], list[LeadChange]()
    for score, is_own in sorted(gains, key=lambda gain: gain[0].time_ms):
        if score.order < leading.order:
            leading = score
            if not changes or changes[-1].yours != is_own:
                changes.append(LeadChange(time_ms=score.time_ms, yours=is_own, home=score.home))
    return changes


def _splits(own: Course, theirs: list[Course]) -> list[Split]:
    first = own[0].home
    last = max(own[-1].home, median_low(course[-1].home for course in theirs))
    marks = {first + ceil((last - first) * part / SPLITS) for part in range(1, SPLITS + 1)}

    def time_to(home: int, courses: list[Course]) -> int | None:
        times = (next((s.time_ms for s in course if s.home >= home), inf) for course in courses)
        return None if (middle := median_low(times)) == inf else int(middle)

    return [
        Split(home=home, yours_ms=time_to(home, [own]), theirs_ms=time_to(home, theirs))
        for home in sorted(marks - {first})
    ]


def _stuck_ms(own: Course, last_move_ms: int) -> int:
    times = [*(score.time_ms for score in own), last_move_ms]
    return sum(gap for before, after in pairwise(times) if (gap := after - before) >= STUCK_MS)


def _personal_best(play: Play) -> PersonalBest | None:
    if play.assisted or play.voided:
        return None
    earlier = unaided_plays(play.player, play.category).filter(ended_at__lt=play.ended_at)
    won = Q(end_reason=EndReason.WON)
    before = earlier.aggregate(time_ms=Min("best_time_ms", filter=won), home=Max("best_home"))
    if play.end_reason == EndReason.WON:
        if before["time_ms"] is None:
            return PersonalBest(kind="first_win", before=None)
        is_best = play.best_time_ms < before["time_ms"]
        return PersonalBest(kind="time", before=before["time_ms"]) if is_best else None
    # Sprints start with different numbers of cards home, so those cannot be compared.
    is_best = play.deal.length == "full" and play.best_home > (before["home"] or inf)
    return PersonalBest(kind="home", before=before["home"]) if is_best else None
