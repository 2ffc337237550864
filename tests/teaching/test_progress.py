"""Recaps, the profile's progress and the ladder."""

import pytest
from django.utils import timezone

from games.contests.races.models import Race
from games.contests.races.settling import settle
from games.core.bots.making import make_bot
from games.core.plays.models import Play
from games.features.bot_races.ladder import climbs
from games.features.profiles.progress import progress_of
from games.features.replays.recaps import recap
from games.runtime.refusals import Refusal
from tests.support.inside import (
    FULL_MILLIGAN,
    WIN,
    attempt_daily,
    begin_match,
    make_moves,
    member,
    practice,
    race_to_a_result,
)

pytestmark = [pytest.mark.django_db, pytest.mark.both_databases]


def test_a_races_recap_says_where_the_lead_changed_and_gives_the_splits():
    ann, bob = member("Ann"), member("Bob")
    race, anns, bobs = begin_match(ann, bob)
    make_moves(bobs, WIN[:60], seconds_a_move=1)
    make_moves(anns, WIN, seconds_a_move=2)
    settle(race.id, timezone.now())
    told = recap(anns, ann)
    assert (told.rival.name, told.can_review) == ("Bob", True)
    assert [change.yours for change in told.lead_changes] == [False, True]
    assert told.lead_changes[1].time_ms > 120_000
    assert [split.home for split in told.splits] == [26, 52, 78, 104]
    assert (told.splits[-1].yours_ms, told.splits[-1].theirs_ms) == (2000 * len(WIN), None)
    assert [change.yours for change in recap(bobs, bob).lead_changes] == [True, False]
    with pytest.raises(Refusal):
        recap(anns, bob)


def test_a_dailys_recap_is_against_the_median_and_offers_no_review_while_it_can_be_played():
    for name, pace in ("Bob", 1), ("Cy", 2), ("Dee", 3):
        attempt_daily(member(name), WIN, seconds_a_move=pace)
    play = attempt_daily(ann := member("Ann"), WIN, seconds_a_move=1)
    told = recap(play.id, ann)
    assert (told.rival, told.compared_with, told.can_review) == (None, 3, False)
    assert all(split.theirs_ms == 2 * split.yours_ms for split in told.splits)


def test_time_stuck_counts_only_long_spells_without_progress():
    ann = member("Ann")
    assert recap(practice(ann, WIN[:1], seconds_a_move=29).id, ann).stuck_ms == 0
    assert (
        recap(practice(ann, [WIN[0], *["s", "u"] * 2], seconds_a_move=8).id, ann).stuck_ms == 32_000
    )


def test_a_personal_best_must_beat_every_earlier_unaided_game():
    ann = member("Ann")

    def best(moves, pace=1):
        found = recap(practice(ann, moves, seconds_a_move=pace).id, ann).personal_best
        return found and found.kind

    assert [best(WIN[:20]), best(WIN[:120]), best(WIN[:60])] == [None, "home", None]
    assert [best(WIN, 3), best(WIN, 4), best(WIN, 2)] == ["first_win", None, "time"]


def test_progress_compares_the_latest_unaided_games_with_those_before(client):
    ann = member("Ann")
    assert progress_of(ann, FULL_MILLIGAN) is None
    helped = practice(ann, WIN[:1])
    for moves, pace in [(WIN[:1], 1)] * 3 + [(WIN, 1), (WIN, 2), (WIN, 3)]:
        practice(ann, moves, seconds_a_move=pace)
    Play.objects.filter(pk=helped.pk).update(assisted=True)
    whole, earlier, latest = progress_of(ann, FULL_MILLIGAN).columns
    assert whole == (6, 50, 2000 * len(WIN), 52)
    assert (earlier, latest) == ((3, 0, None, 0), (3, 100, 2000 * len(WIN), 104))
    assert "Latest 3" in client.get("/players/Ann").text


def test_the_ladder_remembers_outright_wins_over_bots_and_suggests_the_next():
    ann = member("Ann")
    assert climbs(ann)["milligan-harp"].next == "sleepy"
    race_to_a_result(ann, make_bot("novice", []))
    race_to_a_result(make_bot("expert", []), ann)
    race_to_a_result(ann, member("Bob"))
    known = race_to_a_result(ann, make_bot("strong", []))
    Race.objects.filter(pk=known.pk).update(seed_chosen=True)
    found = climbs(ann)
    assert (found["milligan-harp"].beaten, found["milligan-harp"].next) == (["novice"], "learner")
    assert found["endless-harp"].beaten == []
