"""The login's cookie, its lock, bans and mail."""

import re
from datetime import timedelta
from smtplib import SMTPRecipientsRefused

import pytest
from allauth.account.models import EmailAddress
from django.core import mail
from django.core.cache import cache
from django.test import Client
from django_tasks_db.models import DBTaskResult

from games.features.accounts import guessing
from games.features.accounts.lifecycle import set_banned
from games.players.credentials import SocketCredentials, issue_token
from games.players.models import Player
from games.runtime.jobs import claims, queues
from games.runtime.live.limits import Limit
from harpsite.pruning import prune
from tests.support.client import PASSWORD
from tests.support.forms import log_in, sign_up
from tests.support.inside import WIN, practice, run_jobs

pytestmark = pytest.mark.django_db

PAGE = {"Accept": "text/html"}


@pytest.fixture
def with_mail(settings):
    settings.MAIL_IS_SET, settings.ACCOUNT_EMAIL_VERIFICATION = True, "optional"
    settings.ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "password2*", "email"]


def test_a_login_under_the_released_cookie_survives_and_moves_to_the_new_one(client, settings):
    sign_up(client, "Ann")
    key = client.cookies.pop(settings.SESSION_COOKIE_NAME).value
    client.cookies["sessionid"] = key
    headers = {"host": "h", "origin": "http://h", "cookie": f"sessionid={key}"}
    scope = {"headers": [(name.encode(), value.encode()) for name, value in headers.items()]}
    assert SocketCredentials.of(scope).player().name == "Ann"
    assert set(client.get("/api/v1/me").cookies) == {settings.SESSION_COOKIE_NAME}
    client.cookies["sessionid"] = "another0django0site0overwrote0it"
    assert client.get("/api/v1/me").json()["name"] == "Ann"
    assert "sessionid" not in client.post("/accounts/logout/").cookies


def test_failed_logins_count_together_whatever_the_host_or_the_spelling(client):
    Player.objects.create_user("Ann", PASSWORD)
    for number, name in enumerate(["Ann", "ANN", "\uff41nn", "A\u200bnn", "ann"]):
        fields = {"login": name, "password": "wrong"}
        client.post("/accounts/login/", fields, headers={"Host": f"localhost:{number + 1}"})
    assert "Too many failed logins" in log_in(client, "Ann").text


def mailed_link():
    run_jobs()
    return re.search(r"/accounts/\S+", mail.outbox[-1].body)[0]


def reset(address):
    client, _ = Client(), mail.outbox.clear()
    client.post("/accounts/password/reset/", {"email": address})
    run_jobs()
    if mail.outbox:
        client.post(
            client.get(mailed_link()).url,
            dict.fromkeys(["password1", "password2"], "another long one"),
        )
    return bool(mail.outbox)


@pytest.mark.usefixtures("with_mail")
def test_a_reset_unlocks_the_login_and_revokes_tokens(client):
    sign_up(client, "Ann", email="ann@harp.example")
    client.post(mailed_link())
    token = issue_token(Player.objects.get())
    stranger = Client()
    for _ in range(5):
        log_in(stranger, "Ann", "wrong")
    assert reset("Ann@Harp.example")
    assert (
        Client().get("/api/v1/me", headers={"Authorization": f"Bearer {token}"}).status_code == 401
    )
    assert log_in(stranger, "Ann", "another long one").status_code == 302


@pytest.mark.usefixtures("with_mail")
def test_a_mistyped_address_gives_its_holder_nothing_and_keeps_them_from_nothing(client):
    sign_up(client, "Ann", email="bob@harp.example")
    anns, bob = mailed_link(), Client()
    assert "/login/" in bob.post(anns).url
    assert not reset("bob@harp.example")
    cache.clear()  # One address gets one mail in three minutes.
    assert sign_up(bob, "Bob", email="bob@harp.example").status_code == 302
    assert bob.post(anns).status_code == 403
    bob.post(mailed_link())
    assert reset("bob@harp.example")
    assert [log_in(Client(), name, "another long one").status_code for name in ("Ann", "Bob")] == [
        200,
        302,
    ]
    assert sign_up(Client(), "Cy", email="bob@harp.example").status_code == 302


@pytest.mark.usefixtures("with_mail")
def test_no_link_waits_in_the_table_of_jobs(client):
    sign_up(client, "Ann", email="ann@harp.example")
    EmailAddress.objects.update(verified=True)
    Client().post("/accounts/password/reset/", {"email": "ann@harp.example"})
    stored = str(list(DBTaskResult.objects.values()))
    key = mailed_link().rstrip("/").rpartition("-")[2]
    assert ("password_reset_key" in stored, key in stored, "/accounts/" in stored) == (
        True,
        False,
        False,
    )


def test_a_guesser_is_slowed_and_the_owner_still_gets_in(client, monkeypatch):
    monkeypatch.setattr(guessing, "FROM_UNKNOWN_BROWSERS", Limit("guesses", 8, seconds=10**9))
    sign_up(client, "Ann")
    client.post("/accounts/logout/")

    def guess(network, password="wrong"):
        return log_in(Client(REMOTE_ADDR=f"192.0.2.{network}"), "ann", password)

    for _ in range(5):
        guess(1)
    assert "Too many failed" in guess(1, PASSWORD).text
    assert guess(2, PASSWORD).status_code == 302
    for network in range(3, 9):
        guess(network)
    assert "too many tries at this name" in guess(9, PASSWORD).text
    client.defaults["REMOTE_ADDR"] = "192.0.2.1"
    assert log_in(client, "Ann").status_code == 302


def test_a_guest_who_keeps_coming_keeps_their_cookie_and_their_games(client, clock, settings):
    me = client.post("/api/v1/session", {}, "application/json").json()
    unfinished = practice(Player.objects.get(), WIN[:5], stop=False)
    for _ in range(10):
        now = clock(days=60)
        cookie = client.get("/games").cookies[settings.SESSION_COOKIE_NAME]
        assert cookie["max-age"] == settings.SESSION_COOKIE_AGE
        prune(now, timedelta(days=90))
    assert client.get("/api/v1/me").json() == me
    assert Player.objects.get().plays.get() == unfinished


def test_logging_in_from_the_header_comes_back_to_the_whole_address(client):
    sign_up(Client(), "Ann")
    link = re.search(r'href="(/accounts/login/[^"]+)', client.get("/clubs?key=a-b&c=1").text)[1]
    assert client.post(link, {"login": "Ann", "password": PASSWORD}).url == "/clubs?key=a-b&c=1"


@pytest.mark.usefixtures("with_mail")
@pytest.mark.parametrize(
    ("fault", "is_retried"),
    [
        (ConnectionRefusedError(), True),
        (SMTPRecipientsRefused({"ann@harp.example": (450, b"Try later")}), True),
        (SMTPRecipientsRefused({"ann@harp.example": (550, b"No such user")}), False),
    ],
)
def test_a_failing_mail_server_costs_nothing(client, clock, monkeypatch, fault, is_retried):
    def fail(*_):
        raise fault

    client.post("/api/v1/session", {}, "application/json")
    play = practice(Player.objects.get(), WIN[:5])
    with monkeypatch.context() as patch:
        patch.setattr(mail.EmailMessage, "send", fail)
        assert sign_up(client, "Ann", email="ann@harp.example").status_code == 302
        EmailAddress.objects.update(verified=True)
        asked = Client().post("/accounts/password/reset/", {"email": "ann@harp.example"})
        assert asked.status_code == 302
        clock(seconds=1)
        run_jobs(may_fail=True)
    assert client.get("/api/v1/me").json()["id"] == play.player_id
    clock(minutes=1)
    run_jobs()
    assert (len(mail.outbox), claims.in_queue(queues.MAIL).count()) == (2 * is_retried, 0)


@pytest.mark.parametrize("has_account", [True, False])
def test_a_banned_player_is_told_once_and_is_back_if_it_is_lifted(client, has_account):
    client.post("/api/v1/session", {}, "application/json")
    if has_account:
        sign_up(client, "Ann")
    set_banned(Player.objects.get(), True)
    told = ["You are banned" in client.get("/lobby", headers=PAGE).text for _ in range(2)]
    assert told == [True, False]
    set_banned(Player.objects.get(), False)
    assert client.get("/api/v1/me").status_code == 200
