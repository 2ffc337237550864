"""What the calendar and the clock do to a daily, at times that the tests choose."""

import html
from datetime import date, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.contests.daily.models import Daily
from games.contests.daily.settling import publish_seeds
from games.contests.daily.starting import open_attempt
from games.contests.daily.streaks import count_streak
from games.core.leaderboards.posting import post
from games.core.leaderboards.results import result_of
from games.core.plays.contests import CONTESTS
from games.core.plays.models import Play
from games.core.plays.reading import find_play
from games.features.accounts.lifecycle import delete_account, merge, set_banned
from games.players.credentials import GUEST_KEY
from games.players.services import create_guest
from games.runtime.refusals import Refusal
from tests.support.inside import (
    MILLIGAN,
    WIN,
    attempt_daily,
    begin,
    make_moves,
    member,
    run_jobs,
    settle_due,
    stock_pool,
)

DAY = "milligan-harp/2031-05-06"


@pytest.fixture(autouse=True)
def _noon(db, clock):
    clock(2031, 5, 6, 12)


def settle_dailies(now):
    settle_due(now)
    publish_seeds(now)


def board(client, day=DAY):
    return client.get(f"/api/v1/daily/{day}").json()


def test_the_board_follows_the_ranking_and_undo_costs_nothing(client):
    attempt_daily(member("Slow"), WIN, seconds_a_move=2)
    attempt_daily(member("Quick"), WIN)
    attempt_daily(member("Tied"), WIN[:60])
    attempt_daily(member("Undone"), WIN[:60] + ["u"] * 60)
    attempt_daily(member("Playing"), WIN[:30], stop=False)
    attempt_daily(member("Looked"))
    stock_pool()
    open_attempt(MILLIGAN, member("Unbegun"))
    assert [(s["place"], s["player"]["name"], s["moves"]) for s in board(client)["standings"]] == [
        (1, "Quick", len(WIN)),
        (2, "Slow", len(WIN)),
        (3, "Tied", 60),
        (3, "Undone", 120),
        (5, "Playing", 30),
        (6, "Looked", 0),
    ]


def test_a_guest_is_told_their_place_and_can_share_it_without_a_spoiler(client):
    attempt_daily(member("Ann"), WIN)
    attempt_daily(member("Bob"), WIN[:10])
    guest, session = create_guest(), client.session
    play = attempt_daily(guest, WIN[:100])
    session[GUEST_KEY] = guest.id
    session.save()
    assert (board(client)["own"]["place"], board(client)["total"]) == (2, 2)
    page = client.get("/daily")
    assert "You would be 2nd." in page.text
    assert page.context["result_text"].splitlines()[::2] == [
        "Harp daily · Milligan Harp · 2031-05-06",
        f"{play.best_home} of 104 home in 1:{play.best_time_ms // 1000 - 60} · 2nd of 3",
    ]
    assert "vector-0" not in html.unescape(page.text)


def test_to_look_and_leave_was_the_attempt(client, clock):
    stock_pool()
    ann = member("Ann")
    opened = open_attempt(MILLIGAN, ann).play
    first_sight = clock(minutes=10)
    begin(opened)
    clock(minutes=30)
    assert begin(find_play(opened.id)).deadline == first_sight + timedelta(hours=1)
    settle_dailies(clock(minutes=29))
    assert not find_play(opened.id).end_reason
    settle_dailies(clock(minutes=2))
    again = open_attempt(MILLIGAN, ann).play
    assert (again.id, again.end_reason) == (opened.id, "time_up")


def test_an_attempt_counts_for_the_day_it_began_and_keeps_the_seed_secret(client, clock):
    early = attempt_daily(member("Early"), WIN[:20])
    clock(2031, 5, 6, 23, 58)
    late = attempt_daily(member("Late"), WIN[:20], stop=False)
    settle_dailies(clock(minutes=7))
    secrets = [
        *(f"/api/v1/plays/{early.id}/{part}" for part in ("record", "replay")),
        *(f"/plays/{early.id}/{part}" for part in ("", "replay", "challenge")),
        f"/api/v1/daily/{DAY}/replay",
        f"/daily/{DAY}/replay",
    ]
    secrets = [path.rstrip("/") for path in secrets]
    assert {client.get(path).status_code for path in secrets} == {403}
    assert client.post(f"/api/v1/plays/{early.id}/review").status_code == 403
    assert (board(client)["seed"], board(client)["winning_line"]) == (None, None)
    assert "vector-0" not in client.get("/daily/milligan-harp/archive").text
    client.force_login(late.player)
    stock_pool("vector-1")
    assert f"/daily/{DAY}/play" in client.get("/daily").text

    make_moves(late.id, WIN[20:])
    final = board(client)
    assert (final["seed"], final["winning_line"]) == ("vector-0", WIN)
    assert [s["player"]["name"] for s in final["standings"]] == ["Late", "Early"]
    assert board(client, "milligan-harp/2031-05-07")["standings"] == []
    assert {client.get(path, follow=True).status_code for path in secrets} == {200}
    assert "/play/milligan-harp/vector-0" in client.get("/daily/milligan-harp/archive").text


def test_an_attempt_that_is_never_begun_does_not_hold_the_seed_back(client, clock):
    stock_pool()
    unbegun = open_attempt(MILLIGAN, member("Ann")).play
    settle_dailies(clock(2031, 5, 7, 0, 1))
    assert board(client)["seed"] is None
    settle_dailies(clock(minutes=2))
    assert board(client)["seed"] == "vector-0"
    with pytest.raises(Refusal):
        begin(find_play(unbegun.id))


def test_only_an_account_that_has_had_its_turn_may_watch():
    room = attempt_daily(member("Ann"), WIN[:5], stop=False).room
    done, playing, guest = member("Done"), member("Playing"), create_guest()
    attempt_daily(done)
    attempt_daily(guest)
    attempt_daily(playing, stop=False)
    for watcher in (None, guest, playing, member("Fresh")):
        with pytest.raises(Refusal):
            CONTESTS["daily"].admit_watcher(room, watcher)
    assert CONTESTS["daily"].admit_watcher(room, done) is None


@pytest.mark.parametrize("day", ["2031-05-07", "2031-05-05", "9999-12-31"])
def test_asking_for_another_day_makes_no_deal(client, day):
    stock_pool()
    assert client.get(f"/api/v1/daily/milligan-harp/{day}").status_code == 404
    assert client.get(f"/daily/milligan-harp/{day}").status_code == 404
    assert not Daily.objects.exists()


def test_points_add_up_by_week_month_and_all_time(client, clock):
    ann, bob = member("Ann"), member("Bob")
    for month, day in ((4, 30), (5, 4), (5, 5)):  # A Wednesday, a Sunday and a Monday.
        clock(2031, month, day, 12)
        attempt_daily(ann, WIN)
    home = attempt_daily(bob, WIN[:100]).best_home
    bobs = (2, "Bob", home, 1, 0)

    def table(path):
        page = client.get(f"/points/milligan-harp/{path}").context["page"]
        figures = ("points", "days", "wins")
        return [(r.place, r.player.name, *map(r.figures.get, figures)) for r in page.rows]

    assert table("week") == [(1, "Ann", 154, 1, 1), bobs]
    assert table("week/2031-05-01") == [(1, "Ann", 308, 2, 2)]
    assert table("month") == [(1, "Ann", 308, 2, 2), bobs]
    assert table("all") == [(1, "Ann", 462, 3, 3), bobs]
    assert client.get("/points/milligan-harp/all.csv").text.split()[1] == "1,Ann,462,3,3"
    assert client.get("/daily/milligan-harp/2031-05-05.csv").text.split()[2].startswith("2,Bob,")


@pytest.mark.both_databases
def test_a_ban_or_signing_up_reaches_only_the_tables_that_are_still_open(client, clock):
    ann, guest = member("Ann"), create_guest()
    for day in (4, 5):  # A Sunday and a Monday.
        clock(2031, 5, day, 12)
        attempt_daily(ann, WIN), attempt_daily(guest, WIN[:100])
    settle_dailies(clock())
    set_banned(ann, True)
    merge(guest, member("Bob"))

    def names(path):
        return [row.player.name for row in client.get(path).context["page"].rows]

    closed = ["/daily/milligan-harp/2031-05-04", "/points/milligan-harp/week/2031-05-04"]
    still_open = ["/daily", *(f"/points/milligan-harp/{span}" for span in ("week", "month", "all"))]
    assert list(map(names, closed + still_open)) == [["Ann"]] * 2 + [["Bob"]] * 4
    delete_account(ann)
    run_jobs("results")
    assert board(client, "milligan-harp/2031-05-04")["standings"][0]["play"] == ""
    assert "Deleted player" in client.get(closed[0]).text


@pytest.mark.parametrize(
    ("days", "streak"),
    [([], (0, 0)), ([9], (1, 1)), ([8, 7], (2, 2)), ([1, 2, 3, 7], (0, 3)), ([1, 2, 9], (1, 2))],
)
def test_a_streak_lives_until_a_whole_day_is_missed(days, streak):
    assert count_streak([date(2031, 5, day) for day in days], date(2031, 5, 9)) == streak


def test_a_page_shows_your_own_row_in_a_fixed_number_of_queries(client):
    last = attempt_daily(member("Last"), WIN[:3])
    client.force_login(last.player)

    def queries(number):
        with CaptureQueriesContext(connection) as captured:
            page = client.get(f"/daily?page={number}")
        return len(captured), page

    queries(1)  # The first page also reads the announcement, which is then kept for a while.
    few, _ = queries(1)
    for number in range(120):
        rival = Play(id=f"r{number}", best_home=number % 90 + 5, best_down=0, end_reason="won")
        post("daily-milligan-harp-2031-05-06", member(f"p{number}").id, result_of(rival))
    for number in (1, 2):
        count, page = queries(number)
        assert (count, len(page.context["page"].rows)) == (few, 50)
        assert (
            f'pinned" data-player="{page.context["own"].player.id}"><td class="place">121<'
            in page.text
        )


def test_a_past_days_page_shows_the_streak_as_it_stood_then(client, db, clock):
    client.force_login(ann := member("Ann"))
    for day in (5, 6, 7):
        clock(2031, 5, day, 12)
        attempt_daily(ann, WIN[:5])
    assert "That makes 2 days running" in client.get("/daily/milligan-harp/2031-05-06").text
