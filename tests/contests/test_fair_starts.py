"""Who has to be there for a contest to start, and what is not free to skip."""

import json

import pytest
from django.utils import timezone

from games.contests.races import changes
from games.contests.races.bots import add_bot
from games.contests.races.creating import create_race, open_race
from games.contests.races.heartbeats import Heartbeats
from games.contests.races.models import find_race
from games.contests.races.reports import report
from games.contests.races.starting import set_ready, start_early
from games.contests.tournaments.live_state import read_live_state
from games.core.bots.models import ScriptedPlay
from games.core.deals.models import PooledDeal
from games.core.plays.reading import find_play, news_of, plays_in
from games.core.plays.visibility import shown_on_profile
from games.core.relations.models import Relation
from games.core.relations.services import block
from games.core.spectating.veil import Veil
from games.core.terms.values import Terms
from games.features.accounts.lifecycle import set_banned
from games.features.bot_races.ladder import climbs
from games.features.lobby.matching import open_match
from games.runtime.refusals import Refusal
from tests.contests.kinds import DailyKind, RoundKind
from tests.support.inside import (
    FULL_MILLIGAN,
    MILLIGAN,
    WIN,
    begin,
    begin_match,
    make_moves,
    member,
    settle_due,
    stock_pool,
)
from tests.support.tournaments import Caller

pytestmark = pytest.mark.both_databases
TERMS = Terms(game=MILLIGAN.key, boards="veiled")


@pytest.fixture
def pair(db, clock):
    stock_pool()
    return [member("Ann"), member("Bob")]


def by_link(pair):
    return create_race(TERMS, pair)


def by_invitation(pair):
    return create_race(TERMS, pair, rated=True, by_invitation=True)


def counting_down(pair):
    race = by_link(pair)
    return [set_ready(race.id, player) for player in pair][-1].race


def quick_match(pair):
    return open_match(FULL_MILLIGAN, pair)


def block_unseen(player, other):
    """As if the block was committed just after its sender looked for races."""
    Relation.objects.create(player=player, other=other, is_block=True)


@pytest.mark.parametrize(
    ("make", "part", "state", "racers"),
    [
        (by_link, block, "waiting", ["Ann"]),
        (counting_down, block, "waiting", ["Ann"]),
        (counting_down, block_unseen, "waiting", ["Ann"]),
        (counting_down, lambda bob, _: set_banned(bob, True), "waiting", ["Ann"]),
        (by_invitation, block, "cancelled", ["Ann", "Bob"]),
        (quick_match, block, "cancelled", ["Ann", "Bob"]),
    ],
)
def test_a_race_does_not_start_after_a_block_or_a_ban(pair, clock, make, part, state, racers):
    race = make(pair)
    part(*reversed(pair))
    settle_due(clock(seconds=10))
    now = report(find_race(race.id))
    assert (now.state, [racer.player.name for racer in now.racers]) == (state, racers)
    assert PooledDeal.objects.exists() == (state == "cancelled")


def test_a_block_is_no_way_out_of_a_race_that_has_begun(pair):
    race, *_ = begin_match(*pair)
    block(*pair)
    assert (find_race(race.id).state, find_race(race.id).rated) == ("running", True)


def test_a_block_with_the_organiser_withdraws_an_entrant_before_the_start(pair, clock):
    contest = RoundKind(clock, pair)
    block(contest.organiser.player, pair[0])
    assert contest.night.table() == [(1, "Bob", 0)]


@pytest.mark.parametrize("rivals_moves", [[], ["s"], WIN[:30]], ids=len)
@pytest.mark.parametrize("how", ["stops", "leaves"])
def test_skipping_a_rated_deal_after_seeing_it_is_a_loss(pair, clock, how, rivals_moves):
    race, anns, bobs = begin_match(*pair)
    heartbeats = Heartbeats(lambda: ({bobs}, {anns}))
    if how == "stops":
        make_moves(anns, [])
    for _ in range(15):
        heartbeats(now := clock(seconds=9))
        settle_due(now)
    make_moves(bobs, rivals_moves)
    result = report(find_race(race.id))
    assert [(row.place, row.player.name) for row in result.standings] == [(1, "Bob"), (2, "Ann")]
    assert result.racers[0].rating.change < 0 < result.racers[1].rating.change


def test_somebody_who_never_arrived_is_not_rated(pair, clock):
    race, _, bobs = begin_match(*pair)
    make_moves(bobs, WIN[:30])
    heartbeats = Heartbeats(lambda: ({bobs}, set()))
    for _ in range(17):
        heartbeats(now := clock(seconds=9))
        settle_due(now)
    result = report(find_race(race.id))
    assert (result.state, result.rated, result.unrated_because) == ("finished", False, "no_move")


@pytest.mark.parametrize("make", [by_link, by_invitation])
def test_a_race_does_not_start_without_a_ready_racer_who_has_left(pair, clock, make):
    ann, bob = pair
    race = make(pair)
    set_ready(race.id, ann)
    Heartbeats(lambda: (set(), {race.seating()[0].play_id}))(timezone.now())
    clock(seconds=21)
    set_ready(race.id, bob)
    now = report(find_race(race.id))
    assert (now.state, [racer.ready for racer in now.racers]) == ("waiting", [False, True])
    assert set_ready(race.id, ann).race.state == "countdown"


def test_a_host_cannot_start_early_with_a_racer_who_has_left(pair, clock):
    ann, bob = pair
    race = create_race(TERMS, pair, size=3)
    set_ready(race.id, bob)
    Heartbeats(lambda: (set(), {race.seating()[1].play_id}))(timezone.now())
    clock(seconds=21)
    with pytest.raises(Refusal, match="Not everyone"):
        start_early(race.id, ann)
    assert not race.seating()[1].ready


def test_a_program_that_waits_with_no_socket_stays_ready(pair, clock):
    race = by_link(pair)
    set_ready(race.id, pair[0])
    heartbeats = Heartbeats(lambda: (set(), set()))
    for _ in range(3):
        heartbeats(clock(minutes=1))
    assert report(find_race(race.id)).racers[0].away
    assert set_ready(race.id, pair[1]).race.state == "countdown"


def test_no_clock_starts_in_a_round_or_a_daily_for_someone_who_is_not_there(pair, clock):
    round, daily = RoundKind(clock, pair), DailyKind(clock, pair)
    round.count_down()
    round.wait(seconds=3)
    assert round.night.states() == ["running"]
    assert [play.deadline for play in pair[0].plays.all()] == [None, None]
    assert round.standings() == daily.standings() == []


@pytest.mark.parametrize(
    ("script", "beaten"),
    [(None, []), ([["s", 1000]], []), ([["s", 9000]], ["casual"])],
    ids=["still queued", "written too late", "a first move that was not yet due"],
)
def test_beating_a_bot_that_never_played_earns_no_rung(pair, clock, script, beaten):
    ann = pair[0]
    race = open_race(ann, TERMS)
    add_bot(race.id, ann, "casual")
    set_ready(race.id, ann)
    settle_due(clock(seconds=3))
    clock(seconds=5)
    if script:
        ScriptedPlay.objects.update(script=script)
    make_moves(race.seating()[0].play_id, WIN, seconds_a_move=0.01)
    assert (find_race(race.id).state, climbs(ann)[MILLIGAN.key].beaten) == ("finished", beaten)


def test_a_bot_that_never_played_adds_nothing_to_a_rounds_field(pair, clock):
    contest = RoundKind(clock, pair)
    contest.organiser.call("POST", f"{contest.night.path}/bots", strength="casual")
    for play_id, moves in zip(contest.start(), (60, 30), strict=True):
        make_moves(play_id, WIN[:moves])
    contest.finish()
    assert [row["points"] for row in contest.standings()] == [100, 50]


def test_an_entrant_whom_the_organiser_removes_is_out_of_that_round(pair, clock):
    ann, bob = pair
    contest = RoundKind(clock, pair)
    anns, bobs = contest.start()
    make_moves(anns, WIN), make_moves(bobs, WIN[:30], stop=False)
    contest.organiser.call("DELETE", f"{contest.night.path}/entrants/{ann.id}")
    live = read_live_state(contest.night.id, None)
    assert "Ann" not in live.leaders + live.table.frame + Caller().http.get(contest.path).text
    assert (live.entry(bob.id).round_points, find_play(anns).end_reason) == (100, "won")
    contest.finish()
    assert contest.night.table() == [(1, "Bob", 100)]


def faces_for_spectators(race):
    veil = Veil(race.id)
    for news in news_of(plays_in(race.id)):
        veil.hear(news)
    views = [json.loads(frame.text)["view"] for frame in veil.frames.values()]
    return {card for view in views for pile in view["tableau"] for card in pile["up"]} - {"??"}


@pytest.mark.parametrize("arrivals", [1, 2])
def test_a_rated_deal_cannot_be_looked_at_without_arriving(pair, clock, arrivals):
    race = quick_match(pair)
    for seat in race.seating()[:arrivals]:
        begin(seat.play)
    settle_due(clock(seconds=6))
    assert bool(faces_for_spectators(race)) == (arrivals == 2)


def test_leaving_before_the_cards_show_is_not_a_loss(pair, clock):
    race = quick_match(pair)
    anns, bobs = (seat.play_id for seat in race.seating())
    Heartbeats(lambda: ({bobs}, {anns}))(timezone.now())
    heartbeats = Heartbeats(lambda: ({bobs}, set()))
    for _ in range(17):
        heartbeats(now := clock(seconds=9))
        settle_due(now)
    make_moves(bobs, ["s"])
    assert find_race(race.id).unrated_because == "no_move"


def test_a_rated_race_does_not_start_beside_a_quick_match_begun_since(pair, clock):
    ann, bob = pair
    race = by_invitation(pair)
    set_ready(race.id, ann)
    begin_match(ann, member("Cy"))
    set_ready(race.id, bob)
    assert [seat.ready for seat in race.seating()] == [False, True]


def test_a_rivals_profile_does_not_lead_to_a_race_that_is_still_running(pair):
    race, anns, bobs = begin_match(*pair)
    make_moves(anns, WIN[:3]), make_moves(bobs, WIN[:9], stop=False)
    assert not shown_on_profile(pair[0], None).exists()
    make_moves(bobs, [])
    assert shown_on_profile(pair[0], None).get().room == race.id


def test_one_race_that_cannot_be_changed_stops_nobody_elses_heartbeat(pair, clock, monkeypatch):
    bad, leaver, stayer = begin_match(*pair)
    good, *others = begin_match(member("Cy"), member("Dee"))
    Heartbeats(lambda: ({stayer, *others}, {leaver}))(clock(seconds=7))
    due = changes.next_due
    monkeypatch.setattr(
        changes, "next_due", lambda race, *rest: 1 / 0 if race == bad else due(race, *rest)
    )
    heartbeats = Heartbeats(lambda: ({leaver, stayer, *others}, set()))
    for _ in range(15):
        heartbeats(clock(seconds=1))
    assert find_race(good.id).rated
