"""The login's cookie, its lock, bans and mail."""

import re
from smtplib import SMTPRecipientsRefused

import pytest
from django.core import mail
from django.test import Client

from games.features.accounts.lifecycle import set_banned
from games.players.credentials import SocketCredentials, issue_token
from games.players.models import Player
from games.runtime.jobs import claims, queues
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


@pytest.mark.usefixtures("with_mail")
def test_a_reset_unlocks_the_login_and_says_that_tokens_live_on(client):
    sign_up(client, "Ann", email="ann@harp.example")
    issue_token(Player.objects.get())
    client.logout()
    for _ in range(5):
        log_in(client, "Ann", "wrong")
    client.post("/accounts/password/reset/", {"email": "ann@harp.example"})
    run_jobs()
    form = client.get(re.search(r"/accounts/password/reset/key/\S+", mail.outbox[-1].body)[0]).url
    fields = dict.fromkeys(["password1", "password2"], "another long one")
    assert "Your API token still works" in client.post(form, fields, follow=True).text
    assert log_in(client, "Ann", "another long one").status_code == 302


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
        reset = Client().post("/accounts/password/reset/", {"email": "ann@harp.example"})
        assert reset.status_code == 302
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
