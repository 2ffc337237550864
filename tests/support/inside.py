"""Playing through the services, in the test's own process and at times that it chooses."""

from datetime import timedelta
from functools import partial

from django.utils import timezone
from prometheus_client import REGISTRY

from games.contests.daily.starting import open_attempt
from games.contests.practice import services
from games.contests.races.models import find_race
from games.contests.races.settling import settle
from games.contests.shared.clock import Clock
from games.contests.shared.contest import timed_contests
from games.core.deals.models import Deal, PooledDeal
from games.core.deals.pool import add_sprint
from games.core.plays import progress
from games.core.plays.reading import find_play, replay_log
from games.core.plays.storage import Append, store
from games.core.terms.categories import Category
from games.engine import GAMES, parse_move
from games.features.lobby.matching import open_match
from games.players.models import Player
from games.runtime.jobs import claims, queues
from tests.support.vectors import moves_of, practice_sprint

MILLIGAN = GAMES["milligan-harp"]
FULL_MILLIGAN = Category(MILLIGAN)
WIN = moves_of()


def member(name):
    return Player.objects.create_user(name)


def stock_pool(seed="vector-0"):
    fields = {"game": MILLIGAN.key, "grade": "medium", "is_fair": True}
    PooledDeal.objects.get_or_create(
        seed=seed, **fields, winning_line=" ".join(moves_of(seed=seed))
    )


def stock_sprint(number=0, game=MILLIGAN.key):
    add_sprint(sprint := practice_sprint(game, number))
    return sprint.record


def run_jobs(*only, may_fail=False):
    """Runs every job that is due."""
    failures = partial(REGISTRY.get_sample_value, "harp_job_failures_total")
    before = failures()
    for queue in only or queues.ALL:
        while claims.run_next(queue):
            pass
    assert may_fail or failures() == before, "A job failed."


def settle_due(now):
    """Does what the clock would at that time, and returns when it would look again."""
    moments = [Clock(contest).settle_due(now) for contest in timed_contests()]
    return min(filter(None, moments), default=None)


def make_moves(play_id, moves, *, stop=True, seconds_a_move=1, settled=True):
    """Without `settled`, it is as if the process died just after storing the moves."""
    play, timed = replay_log(find_play(play_id)), []
    for text in moves:
        at = play.started_at + timedelta(seconds=(play.seq + 1) * seconds_a_move)
        play = play.after(parse_move(text), at)
        timed.append((parse_move(text), play.time_ms))
    if stop and not play.end_reason:
        play = play.resigned()
    append = Append(timed, play)
    assert store([append]) == [True]
    if append.ending and settled:
        claims.run(append.ending)
    progress.tell_contests(timezone.now())
    return find_play(play_id)


def begin(play):
    """As opening its socket would."""
    play.contest.owner_connected(play)
    return find_play(play.id)


def practise(player, rules, seed):
    return services.practise(player, Deal(game=rules.key, seed=seed))


def practice(player, moves, **how):
    return make_moves(begin(practise(player, MILLIGAN, "vector-0")).id, moves, **how)


def attempt_daily(player, moves=(), **how):
    stock_pool()
    return make_moves(begin(open_attempt(MILLIGAN, player).play).id, moves, **how)


def begin_match(*players):
    """A running quick match, and its plays' ids."""
    stock_pool()
    race = open_match(FULL_MILLIGAN, list(players))
    settle(race.id, race.starts_at)
    return find_race(race.id), *(seat.play_id for seat in race.seating())


def race_to_a_result(winner, loser, moves=(40, 20)):
    race, *plays = begin_match(winner, loser)
    for play_id, count in zip(plays, moves, strict=True):
        make_moves(play_id, WIN[:count])
    settle(race.id, timezone.now())
    return find_race(race.id)
