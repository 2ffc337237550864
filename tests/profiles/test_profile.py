from games.contests.races.models import Race
from games.core.plays.models import Play
from games.core.plays.services import set_voided
from tests.support.inside import (
    WIN,
    attempt_daily,
    member,
    practice,
    race_to_a_result,
)


def test_bests_keep_assisted_wins_apart_and_leave_voided_ones_out(db, client, clock):
    ann = member("Ann")
    for day in (5, 6):
        clock(2031, 5, day, 12)
        attempt_daily(ann, WIN[:20])
    practice(ann, ["s", "u", *WIN], seconds_a_move=2)
    practice(ann, WIN, seconds_a_move=3)
    set_voided(practice(ann, WIN, seconds_a_move=0.5), True)
    Play.objects.filter(pk=practice(ann, WIN).pk).update(assisted=True)

    page = client.get("/players/ANN")
    summary = page.context["summaries"][0]
    assert summary.plays == 5
    assert summary.unaided == (2, (len(WIN) + 2) * 2000, len(WIN))
    assert summary.assisted == (1, len(WIN) * 1000, len(WIN))
    assert summary.streak == (2, 2)
    assert [day.date.day for day in page.context["calendar"] if day.level] == [5, 6]


def test_others_are_linked_only_to_what_was_public(db, client):
    ann, bob = member("Ann"), member("Bob")
    private, daily = practice(ann, WIN[:3]), attempt_daily(ann, WIN[:3])
    matched, by_link = (race_to_a_result(ann, bob).seating()[0].play for _ in range(2))
    Race.objects.filter(pk=by_link.room).update(listed=False)

    def linked():
        text = client.get("/players/Ann").text
        return [play for play in (private, daily, matched, by_link) if play.id in text]

    assert linked() == [daily, matched]
    ann.listed = False
    ann.save()
    assert linked() == [daily]
    client.force_login(ann)
    assert linked() == [private, daily, matched, by_link]


def test_the_history_is_paged(db, client):
    ann = member("Ann")
    plays = [practice(ann, ["s"]) for _ in range(21)]
    client.force_login(ann)
    assert list(client.get("/players/Ann?page=2").context["plays"]) == plays[:1]


def test_ones_own_games_say_who_was_raced_and_how_it_went(db, client):
    ann, bob = member("Ann"), member("Bob")
    race_to_a_result(bob, ann)
    practice(ann, WIN)
    client.force_login(ann)
    text = client.get("/games").text
    assert (text.count("2nd of 2"), text.count("<bdi>Bob</bdi>")) == (1, 1)
    history = client.get(ann.get_absolute_url()).text.partition('id="history"')[2]
    assert (history.count("2nd of 2"), history.count("<bdi>Bob</bdi>")) == (1, 1)
