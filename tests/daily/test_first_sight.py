"""First sight ranks above a peek, and a repeat of an earlier attempt is not first sight."""

import pytest

from games.contests.daily.models import Daily, PlayedLine
from games.contests.daily.settling import publish_seeds
from games.core.plays.reading import find_play
from games.engine import Game, IllegalMove, parse_move
from games.features.accounts.lifecycle import delete_account
from games.features.activity.reading import read_activity
from games.features.moderation.services import report
from games.players.models import Player
from games.players.services import create_guest
from games.solver.playing import play_out
from tests.support.inside import MILLIGAN, WIN, attempt_daily, make_moves, member

DAY = "milligan-harp/2031-05-06"
PEEK = ["s", "u"]


@pytest.fixture(autouse=True)
def _noon(db, clock):
    clock(2031, 5, 6, 12)


def board(client, query=""):
    standings = client.get(f"/api/v1/daily/{DAY}{query}").json()["standings"]
    return [(row["player"]["name"], row["clean"]) for row in standings]


def reordered(line, swaps):
    """The same win, with neighbours swapped wherever the rest can still be played."""
    for at in range(0, len(line) - 1, 9):
        other = [*line[:at], line[at + 1], line[at], *line[at + 2 :]]
        try:
            Game.deal(MILLIGAN, "vector-0").play_all(map(parse_move, other))
        except IllegalMove:
            continue
        if swaps and other != line:
            line, swaps = other, swaps - 1
    assert not swaps
    return line


def test_at_equal_cards_home_first_sight_is_ahead_and_playing_on_only_helps(client):
    attempt_daily(member("Slow"), WIN[:20], seconds_a_move=9)
    peeker = attempt_daily(member("Peeker"), [*PEEK, *WIN[:20]], stop=False)
    attempt_daily(member("Running"), WIN[:20], seconds_a_move=5, stop=False)
    assert board(client) == [("Running", False), ("Slow", True), ("Peeker", False)]
    assert board(client, "?clean=1") == [("Slow", True)]
    make_moves(peeker.id, WIN[20:])
    assert board(client)[0] == ("Peeker", False)


def test_no_peek_beats_a_win_at_first_sight(client, clock):
    attempt_daily(member("Slow"), WIN, seconds_a_move=15)
    clock(hours=1)
    attempt_daily(member("Peeker"), [*PEEK, *WIN])
    assert board(client) == [("Slow", True), ("Peeker", False)]
    assert not read_activity(Player.objects.get(username="Peeker").id).stored.notices


def test_a_day_from_before_the_rule_keeps_its_order(client, clock):
    attempt_daily(create_guest())
    Daily.objects.update(first_sight_first=False)
    attempt_daily(member("Slow"), WIN, seconds_a_move=15)
    attempt_daily(member("Peeker"), [*PEEK, *WIN])
    clock(hours=1)
    attempt_daily(member("Repeater"), WIN, seconds_a_move=2)
    assert board(client) == [("Peeker", False), ("Repeater", True), ("Slow", True)]


def test_a_line_scouted_as_a_guest_is_marked_told_and_can_be_cleared(client, admin_client, clock):
    attempt_daily(create_guest(), [*PEEK, *WIN])
    other = list(map(str, play_out(MILLIGAN, "vector-0", "strong").line))
    clock(minutes=10)
    attempt_daily(member("Fair"), other)
    play = attempt_daily(cheat := member("Cheat"), reordered(WIN, 5))
    assert dict(board(client)) == {"Fair": True, "Cheat": False}
    assert [notice.kind for notice in read_activity(cheat.id).stored.notices] == ["daily_repeated"]
    client.force_login(cheat)
    assert client.get(f"/api/v1/daily/{DAY}").json()["own_repeats"]
    assert "very like an earlier attempt" in client.get(f"/daily/{DAY}").text
    assert report(cheat, play, "other", "").play == play

    chosen = {"action": "clear_repeat", "_selected_action": [play.id]}
    assert admin_client.post("/admin/plays/play/", chosen).status_code == 302
    assert ("Cheat", True) in board(client, "?clean=1")


def test_a_scout_that_ends_later_undoes_everything_or_is_deleted_still_counts(client, clock):
    scout = attempt_daily(scouting := member("Scout"), WIN[:-1], stop=False)
    clock(minutes=10)
    attempt_daily(member("First"), WIN)
    assert ("First", True) in board(client, "?clean=1")
    make_moves(scout.id, ["u"] * (len(WIN) - 1))
    assert board(client, "?clean=1") == []
    assert find_play(scout.id).repeats is None

    delete_account(scouting)
    assert PlayedLine.objects.count() == 2
    publish_seeds(clock(days=1))
    assert not PlayedLine.objects.exists()
