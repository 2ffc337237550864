"""Migrations that change rows, on cases that the stored sites do not hold."""

from importlib import import_module

import pytest
from django.apps import apps
from django.utils.module_loading import import_string
from django_tasks_db.models import DBTaskResult

from games.contests.clubs import membership, services
from games.contests.clubs.reading import league_of
from games.core.leaderboards.posting import Result, post
from games.core.plays.models import Play
from games.core.plays.reading import find_play, resume
from games.players.models import Player
from tests.contests.kinds import RoundKind
from tests.support.inside import WIN, make_moves, member, practice

pytestmark = [pytest.mark.both_databases, pytest.mark.django_db]

JOBS_OF_0_2_0 = {
    "accounts": "send_mail erase_player",
    "bots": "write_script",
    "daily": "post_attempts set_par",
    "deals": "make_deal",
    "plays": "settle_ending check_pace",
    "replays": "make_review",
    "tournaments": "announce_endings check_leaders_pace post_league post_player_again",
}


def migrate(path):
    for operation in import_module(path).Migration.operations:
        operation.code(apps, None)


def test_every_job_that_a_release_could_have_stored_can_still_run():
    for app, names in JOBS_OF_0_2_0.items():
        for name in names.split():
            DBTaskResult.objects.create(task_path=f"games.{app}.jobs.{name}", args_kwargs={})
    migrate("harpsite.migrations.0003_move_stored_jobs")
    jobs = DBTaskResult.objects.values_list("task_path", flat=True)
    assert [import_string(path).module_path for path in jobs] == list(jobs)
    assert len(jobs) == 10


def test_a_checkpoint_from_before_an_undo_is_dropped_and_no_other():
    undone, sound = (practice(member(name), WIN[:16], stop=False) for name in ("Ann", "Bob"))
    make_moves(undone.id, ["u", "u"], stop=False)
    make_moves(sound.id, WIN[16:20], stop=False)
    Play.objects.filter(pk=undone.id).update(checkpoint=undone.checkpoint)
    migrate("games.core.plays.migrations.0008_drop_outdated_checkpoints")
    assert resume(find_play(undone.id))[0].game.depth == 14
    assert find_play(sound.id).checkpoint == sound.checkpoint


def test_a_closed_season_goes_on_showing_what_it_showed():
    ann, bob, cy = map(member, ("Ann", "Bob", "Cy"))
    club = services.found(ann, "Club", "", "UTC", "open")
    membership.join(club.id, cy)
    seasons = [club.season, club.seasons.create(number=2)]
    for season in seasons:
        for key, player in enumerate((bob, ann, cy)):
            post(season.leaderboard_id, player.id, Result(key // 2, key, {}))
    migrate("games.contests.clubs.migrations.0002_freeze_closed_seasons")
    membership.join(club.id, bob)
    closed, present = (league_of(club, season).page(1, None) for season in seasons)
    assert ([(row.place, row.player) for row in closed.rows], closed.total) == (
        [(1, ann), (2, cy)],
        2,
    )
    assert [row.player for row in present.rows] == [bob, ann, cy]


def test_an_entrant_who_was_removed_in_mid_round_is_out_of_it(clock):
    players = [member(name) for name in ("Ann", "Bob", "Cy")]
    contest = RoundKind(clock, players)
    for play_id, moves in zip(contest.start(), (90, 60, 30), strict=True):
        make_moves(play_id, WIN[:moves], stop=False)
    players[0].tournament_entries.update(state="removed")
    Player.objects.filter(pk=players[1].pk).update(is_active=False)
    migrate("games.contests.tournaments.migrations.0003_exclude_removed_players")
    assert [row["player"]["name"] for row in contest.standings()] == ["Cy"]
