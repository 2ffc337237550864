"""Alerts by Web Push and by mail."""

import json
import re
from datetime import timedelta

import pytest
from allauth.account.models import EmailAddress
from django.utils import timezone
from django.utils.http import urlsafe_base64_decode
from py_vapid import Vapid

from games.features.alerts.models import AlertChoices, Subscription
from games.features.alerts.push import is_known_service
from harpsite.pruning import prune
from tests.races.test_any_time import challenge, play_turn, refusal
from tests.support.push import PushService
from tests.support.tournaments import plan

INVITED = "Ann invites you to a race."


@pytest.fixture
def service(in_process, settings):
    with PushService() as service:
        settings.PUSH_SERVICES = [service.url]
        yield service


@pytest.fixture
def bob(service, account):
    (bob := account("Bob")).call("PUT", "/me/push", **service.subscription("bob"))
    return bob


@pytest.fixture
def invite(in_process, account):
    ann = account("Ann")

    def send(seed="1"):
        ann.post("/invitations", game="milligan-harp", seed=seed, to="Bob")
        in_process.wait()

    return send


def test_a_push_is_signed_encrypted_and_within_the_standards_limits(service, bob, invite):
    invite()
    [push] = service.received
    headers = push["headers"]
    assert (push["text"], push["path"]) == (INVITED, "/")
    assert (headers["Content-Encoding"], headers["TTL"]) == ("aes128gcm", "86400")
    assert re.fullmatch(r"[\w-]{1,32}", headers["Topic"])
    assert push["size"] <= 4096
    assert Vapid.verify(headers["Authorization"])
    token, key = re.fullmatch("vapid t=(.+),k=(.+)", headers["Authorization"]).groups()
    assert key == bob.get("/me/alerts")["push_key"]
    assert json.loads(urlsafe_base64_decode(token.split(".")[1]))["aud"] == service.url


def test_guests_are_told_of_each_turn_and_result_in_their_language(in_process, service, visitor):
    ann, bob = visitor().as_browser("Ann"), visitor().as_browser("Bob")
    bob.http.headers["Accept-Language"] = "de"
    for name, player in (("ann", ann), ("bob", bob)):
        player.call("PUT", "/me/push", **service.subscription(name))
    race, path = challenge(ann)
    play_turn(ann, race, 9)
    in_process.wait(31)
    play_turn(bob, race, 9)
    in_process.stock_pool("vector-0")
    play_turn(ann, ann.post(f"{path}/rematch", ready=False), 9)
    in_process.wait(2)
    assert service.texts("ann") == ["Your race with Bob has a result."]
    assert service.texts("bob") == ["Du bist gegen Ann an der Reihe."]


@pytest.mark.parametrize("crowd", [0, 20], ids=["dealt ahead", "dealt at the start"])
def test_an_entrant_is_told_that_a_round_is_about_to_start(
    in_process, service, bob, account, monkeypatch, crowd
):
    monkeypatch.setattr("games.contests.tournaments.changes.CROWD", crowd)
    path = f"/tournaments/{(ann := account()).post('/tournaments', **plan(1, name='Cup'))['id']}"
    for player in (ann, bob):
        player.post(f"{path}/join")
    in_process.wait(3)
    assert service.texts("bob") == []
    ann.post(f"{path}/start")
    in_process.wait(2)
    assert service.texts("bob") == ["A round of “Cup” is about to start."]


def test_a_guests_choices_go_with_them_into_an_account(in_process, visitor, account):
    name, guest = account().player["name"], visitor().as_browser()
    guest.call("PUT", "/me/alerts", turn=False)
    guest.log_in(name)
    assert guest.get("/me/alerts")["turn"] is False


def test_a_kind_can_be_switched_off(service, bob, invite):
    assert bob.call("PUT", "/me/alerts", invitation=False)["turn"]
    invite()
    assert service.received == []


def test_a_busy_service_is_tried_again_no_sooner_than_it_asks(in_process, service, bob, invite):
    service.answers = [(503, {}), (429, {"Retry-After": "30"})]
    invite()
    for seconds, tries in ((4, 1), (1, 2), (29, 2), (1, 3), (60, 3)):
        in_process.wait(seconds)
        assert len(service.received) == tries
    assert service.received[-1]["headers"]["TTL"] == str(86400 - 35)


@pytest.mark.parametrize(
    ("status", "is_kept"), [(404, False), (410, False), (413, True), (307, True)]
)
def test_a_refusal_is_final_and_a_dead_subscription_is_dropped(
    in_process, service, bob, invite, status, is_kept
):
    service.answers = [(status, {"Location": f"{service.url}/elsewhere"})]
    invite()
    in_process.wait(11)
    assert [push["to"] for push in service.received] == ["bob"]
    assert bob.get("/me/alerts")["subscribed"] == is_kept


@pytest.mark.parametrize(
    ("endpoint", "is_known"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://web.push.apple.com/a", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com.example/a", False),
        ("https://fcm.googleapis.com@harp.example/a", False),
        ("https://harp.example/.push.apple.com/a", False),
        ("https://web.push.apple.com:8443/a", False),
    ],
)
def test_only_the_known_services_are_called(endpoint, is_known):
    assert is_known_service(endpoint) == is_known


def test_a_bad_subscription_is_refused_and_the_good_one_stays(service, bob, settings):
    good = service.subscription("other")
    off_the_curve = {**good, "keys": {**good["keys"], "p256dh": "B" + "A" * 86}}
    assert refusal(bob.request("PUT", "/me/push", **off_the_curve)) == (422, "bad_subscription")
    settings.PUSH_SERVICES = []
    assert refusal(bob.request("PUT", "/me/push", **good)) == (422, "bad_subscription")
    assert Subscription.objects.get().endpoint.endswith("/bob")


def test_logging_out_ends_a_browsers_alerts(service, bob, invite):
    bob.submit("/accounts/logout/")
    invite()
    assert service.received == []


def test_alerts_are_exported_without_their_secrets_and_erased(in_process, service, bob):
    bob.call("PUT", "/me/alerts", round=False)
    exported = bob.give_password().http.get("/accounts/data.json").text
    assert '"round": false' in exported
    assert service.url not in exported
    bob.delete_account()
    in_process.wait()
    assert not Subscription.objects.exists()
    assert not AlertChoices.objects.exists()


def test_pruning_drops_the_subscriptions_of_those_who_no_longer_play(service, bob, account):
    (ann := account()).call("PUT", "/me/push", **service.subscription("ann"))
    ann.practise().play(["s"])
    Subscription.objects.update(created_at=timezone.now() - timedelta(days=11))
    prune(timezone.now(), timedelta(days=10))
    assert Subscription.objects.get().endpoint.endswith("/ann")


def test_a_confirmed_address_can_have_mail_instead_until_one_click(
    service, bob, invite, visitor, settings, mailoutbox
):
    settings.MAIL_IS_SET = True
    address = EmailAddress.objects.create(user_id=bob.player["id"], email="bob@harp.example")
    assert refusal(bob.request("PUT", "/me/alerts", by_mail=True)) == (409, "no_address")
    address.set_verified()
    bob.call("PUT", "/me/alerts", by_mail=True)
    invite()
    [mail] = mailoutbox
    assert (mail.to, mail.subject, service.received) == ([address.email], f"Harp: {INVITED}", [])
    assert mail.extra_headers["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    link, program = mail.extra_headers["List-Unsubscribe"].strip("<>"), visitor().http
    assert program.post(link + "x").status_code == 404
    assert "Stop these mails" in program.get(link).text
    assert bob.get("/me/alerts")["by_mail"]
    assert program.post(link, data={"List-Unsubscribe": "One-Click"}).status_code == 200
    invite("2")
    assert (len(mailoutbox), service.texts("bob")) == (1, [INVITED])
