"""Signing up, logging in, and what an account can do with itself."""

import json
from datetime import timedelta

import pytest
from allauth.account.models import EmailAddress
from asgiref.sync import async_to_sync
from django.apps import apps
from django.core import mail
from django.utils import timezone

from games.contests.daily.starting import today
from games.contests.races.creating import open_race
from games.contests.races.models import find_race
from games.contests.races.reports import report
from games.contests.races.seating import join
from games.core.leaderboards.models import Entry
from games.core.plays.models import Play
from games.core.terms.values import Terms
from games.features.accounts import lifecycle
from games.features.bot_races.ghosts import race_a_ghost
from games.players.models import Player
from games.players.services import create_guest
from harpsite.pruning import prune
from tests.support.client import PASSWORD
from tests.support.forms import log_in, sign_up
from tests.support.inside import (
    MILLIGAN,
    WIN,
    attempt_daily,
    begin,
    begin_match,
    member,
    practice,
    practise,
    race_to_a_result,
    run_jobs,
)
from tests.support.tournaments import Caller, Night

pytestmark = pytest.mark.django_db(transaction=True)


def become_guest(client):
    return Player.objects.get(
        pk=client.post("/api/v1/session", {}, "application/json").json()["id"]
    )


def board_names(client):
    board = client.get(f"/api/v1/daily/milligan-harp/{today()}").json()
    return [standing["player"]["name"] for standing in board["standings"]]


@pytest.fixture
def ann(client):
    sign_up(client, "Ann")
    return Player.objects.get(username="Ann")


def test_a_name_and_a_password_are_enough(client, ann):
    assert client.get("/api/v1/me").json()["name"] == "Ann"
    assert ann.password.startswith("argon2$")
    client.post("/accounts/logout/")
    assert client.get("/api/v1/me").status_code == 401
    assert log_in(client, "aNN").status_code == 302
    assert client.get("/api/v1/me").json()["id"] == ann.id


@pytest.mark.parametrize(
    "name",
    [
        *("ANN", "StrongBot", "strongbot", "my_bot", "B0T-7", "Guest12", "gue5t", "Ghost.of.Al"),
        *("you", "Amber Lark", "=1+1", "<b>", "\N{CYRILLIC CAPITAL LETTER A}nn", "x" * 41, ""),
    ],
)
def test_a_name_that_is_taken_or_could_mislead_is_refused(client, name):
    member("Ann")
    assert sign_up(client, name).context["form"].errors.keys() == {"username"}
    assert Player.objects.count() == 1


@pytest.mark.parametrize("name", ["Abbot", "robotnik", "Botham", "007", "a.b-c_d"])
def test_a_name_that_only_resembles_a_label_is_fine(client, name):
    assert sign_up(client, name).status_code == 302


def test_failed_logins_are_throttled_for_the_admin_too(client, ann):
    client.logout()
    for _ in range(5):
        assert "do not match" in log_in(client, "ann", "wrong").text
    assert "Too many failed logins" in log_in(client, "Ann").text
    Player.objects.update(is_staff=True)
    client.post("/admin/login/", {"username": "Ann", "password": PASSWORD})
    assert client.get("/api/v1/me").status_code == 401


def test_without_a_mail_server_the_site_says_so(client):
    assert "sends no email" in client.get("/accounts/signup/").text
    assert "an administrator can set" in client.get("/accounts/password/reset/").text


@pytest.mark.parametrize(("language", "words"), [("de", "drei Tage"), ("es", "tres días")])
def test_mail_is_in_the_language_of_the_page_that_asked(client, settings, language, words):
    settings.MAIL_IS_SET = True
    settings.ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "password2*", "email"]
    settings.ACCOUNT_EMAIL_VERIFICATION = "optional"
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
    sign_up(client, "Ann", email="ann@harp.example")
    EmailAddress.objects.update(verified=True)
    client.logout()
    client.post("/accounts/password/reset/", {"email": "ann@harp.example"})
    run_jobs()
    assert [words in each.body for each in mail.outbox] == [True, True]


def test_a_guest_who_signs_up_is_the_same_player_and_joins_the_board(client):
    guest = become_guest(client)
    attempt_daily(guest, WIN[:40])
    assert board_names(client) == []
    sign_up(client, "Ann")
    me = client.get("/api/v1/me").json()
    assert (me["id"], me["name"], me["guest"]) == (guest.id, "Ann", False)
    assert board_names(client) == ["Ann"]


@pytest.mark.both_databases
def test_a_guest_who_logs_in_brings_their_plays_running_ones_too(client, ann):
    client.logout()
    guest = become_guest(client)
    practising = begin(practise(guest, MILLIGAN, "1"))
    attempt = attempt_daily(guest, WIN[:40], stop=False)
    race, racing, _ = begin_match(guest, member("Bob"))
    log_in(client, "Ann")
    assert set(ann.plays.values_list("pk", flat=True)) == {practising.id, attempt.id, racing}
    assert report(find_race(race.id)).racers[0].player.name == "Ann"
    assert board_names(client) == ["Ann"]


def test_a_guests_attempt_never_replaces_the_accounts_own(client, ann):
    own = attempt_daily(ann, WIN[:20])
    client.logout()
    attempt_daily(become_guest(client), WIN)
    log_in(client, "Ann")
    assert ann.plays.count() == 2
    profile = client.get("/players/Ann")
    summary = profile.context["summaries"][0]
    assert (summary.plays, summary.unaided.wins, "not counted" in profile.text) == (1, 0, True)
    assert {
        e.figures["play"] for e in Entry.objects.filter(leaderboard__pk__startswith="daily")
    } == {own.id}
    assert Entry.objects.get(leaderboard="all-milligan-harp").figures["points"] == own.best_home


def test_a_guest_who_raced_the_account_stays_apart_in_that_race(client, ann):
    client.logout()
    race = open_race(ann, Terms(game="milligan-harp"), seed="1")
    join(race.id, become_guest(client))
    log_in(client, "Ann")
    assert [racer.player.guest for racer in report(race).racers] == [False, True]


def test_a_token_is_shown_once_and_works_until_revoked(client, ann):
    fields = {
        "label": "<i>laptop",
        "once": client.get("/accounts/").context["form"]["once"].value(),
    }
    assert "reauthenticate" in client.post("/accounts/", fields).url
    assert client.post("/api/v1/me/bot").json()["code"] == "password_needed"
    client.post("/accounts/reauthenticate/", {"password": PASSWORD})
    token = client.post("/accounts/", fields).context["new_token"]
    page = client.post("/accounts/", fields, follow=True).text
    assert (token in page, ann.tokens.count()) == (False, 1)
    assert "&lt;i&gt;laptop" in page

    def status():
        return client.get("/api/v1/me", headers={"Authorization": f"Bearer {token}"}).status_code

    revoke = f"/accounts/tokens/{ann.tokens.get().pk}/revoke/"
    client.force_login(member("Bob"))
    client.post(revoke)
    assert status() == 200
    client.force_login(ann)
    client.post(revoke)
    assert status() == 401


def test_the_download_has_every_record_but_a_secret_one(client, ann):
    practice(ann, WIN)
    race_to_a_result(ann, member("Bob"))
    attempt_daily(ann, WIN[:5])

    async def read(chunks):
        return b"".join([chunk async for chunk in chunks])

    text = async_to_sync(read)(client.get("/accounts/records.jsonl").streaming_content)
    records = [json.loads(line) for line in text.splitlines()]
    assert [(r["kind"], r["moves"]) for r in records] == [("practice", WIN), ("race", WIN[:40])]
    assert "leaves out 1 game whose deal is still secret" in client.get("/accounts/").text


def test_deleting_an_account_leaves_other_peoples_results_standing(client, ann):
    bob = member("Bob")
    race = race_to_a_result(ann, bob)
    run = attempt_daily(ann, WIN[:60])
    attempt_daily(bob, WIN[:30])
    haunted = race_a_ghost(practice(ann, WIN).id, bob)
    running, *_ = begin_match(ann, bob)
    before, rating = report(race).standings, bob.ratings.get().value

    client.post("/accounts/reauthenticate/", {"password": PASSWORD})
    client.post("/accounts/delete/")
    after = report(find_race(race.id)).standings
    assert [s.player.name for s in after] == ["Deleted player", "Bob"]
    assert [(s.place, s.home) for s in after] == [(s.place, s.home) for s in before]
    assert bob.ratings.get().value == rating
    assert report(find_race(running.id)).racers[0].end_reason == "resigned"
    assert "Ann" not in report(haunted).model_dump_json()
    assert not Play.objects.filter(pk=run.id).exists()
    assert not Entry.objects.filter(player=ann).exists()
    assert client.get("/players/Ann").status_code == 404
    assert log_in(client, "Ann").status_code == 200
    assert "in use lately" in sign_up(client, "ANN").text
    prune(timezone.now() + timedelta(days=366), timedelta(days=999))
    assert sign_up(client, "Ann").status_code == 302


def test_deleting_asks_for_the_password_again(client, ann):
    assert "reauthenticate" in client.post("/accounts/delete/").url
    assert Player.objects.filter(username="Ann").exists()


def test_a_declared_bot_is_labelled_and_leaves_the_leaderboards(client, ann):
    race = race_to_a_result(ann, member("Bob"))
    attempt_daily(ann, WIN[:30])
    assert Entry.objects.filter(player=ann).count() == 6
    client.post("/accounts/reauthenticate/", {"password": PASSWORD})
    client.post("/accounts/bot/")
    assert not Entry.objects.filter(player=ann).exists()
    assert report(race).racers[0].player.bot
    assert '<span class="tag">bot</span>' in client.get("/players/Bob").text


def test_a_deleted_accounts_names_are_nowhere_and_its_page_says_what_is_cancelled(client, clock):
    zelda, guest = member("Zelda"), create_guest("Zebedee")
    practice(guest, WIN[:5])
    lifecycle.merge(guest, zelda)
    client.force_login(Player.objects.create_superuser("Mod"))
    client.post("/admin/players/player/", {"action": "lift_ban", "_selected_action": zelda.pk})
    client.post(
        f"/admin/players/player/{zelda.pk}/password/",
        {"password1": PASSWORD, "password2": PASSWORD, "usable_password": "true"},
    )
    owner = Caller(Player.objects.get(pk=zelda.pk))
    night = Night(clock, owner)
    owner.http.post("/accounts/reauthenticate/", {"password": PASSWORD})
    assert "Club night" in owner.http.get("/accounts/delete/").text

    def stored():
        text = str([list(model.objects.values()) for model in apps.get_models()])
        return [name for name in ("Zelda", "Zebedee") if name in text]

    assert stored() == ["Zelda", "Zebedee"]
    owner.http.post("/accounts/delete/")
    run_jobs()
    assert (stored(), night.report()["state"]) == ([], "cancelled")
