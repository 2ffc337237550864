"""Reports and decisions, renaming, the operator's pages, and an account's data."""

import html
import re

import pytest
from django.contrib.auth.models import Permission
from django.core.exceptions import ValidationError
from django.test import Client

from games.core.relations.models import Relation
from games.core.relations.services import block, follow
from games.core.terms.values import Terms
from games.features.accounts.lifecycle import delete_account
from games.features.accounts.renaming import free_username, rename
from games.features.invitations.models import Invitation
from games.features.invitations.sending import invite
from games.features.moderation import services
from games.features.moderation.models import Decision, Report
from games.players.models import FormerName, Player, ReservedName
from games.players.services import create_guest
from games.sitepages.models import Announcement, SitePage
from tests.support.client import PASSWORD
from tests.support.forms import log_in, sign_up
from tests.support.inside import member, race_to_a_result

pytestmark = pytest.mark.django_db


def as_player(player):
    client = Client()
    client.force_login(player)
    return client


def send_report(reporter, **body):
    return as_player(reporter).post("/api/v1/reports", body, content_type="application/json")


@pytest.fixture
def case():
    """A moderator, and Ann's report of Bob's rated win."""
    ann, bob = member("Ann"), Player.objects.create_user("Bob", PASSWORD)
    race_to_a_result(bob, ann)
    play = bob.plays.get()
    for note in ["<b>Too fast</b>"] * 2:
        assert send_report(ann, play=play.id, reason="cheating", note=note).status_code == 200
    moderator = as_player(Player.objects.create_superuser("Mod"))
    page = f"/admin/moderation/report/{Report.objects.get().pk}/change/"
    return moderator, page, bob, play


def undo(moderator):
    chosen = {"action": "undo", "_selected_action": Decision.objects.get().pk}
    moderator.post("/admin/moderation/decision/", chosen)
    assert Decision.objects.get().undone_by.name == "Mod"
    assert Report.objects.get().decision is None


def test_a_moderator_sees_the_evidence_and_must_give_a_reason(case):
    moderator, page, bob, play = case
    evidence = moderator.get(page).text
    assert f'href="/plays/{play.id}"' in evidence
    assert "&lt;b&gt;Too fast" in evidence
    assert "Tell the player why" in moderator.post(page, {"outcome": "ban"}).text
    assert page in moderator.get("/admin/moderation/report/").text
    moderator.post(page, {"outcome": "dismiss"})
    assert moderator.get("/admin/moderation/report/").context["cl"].result_count == 0
    assert as_player(bob).get("/api/v1/me/activity").json()["decisions"] == []


def test_a_void_is_explained_and_can_be_undone(case):
    moderator, page, bob, _ = case
    moderator.post(page, {"outcome": "void", "explanation": "A program played."})
    [told] = as_player(bob).get("/api/v1/me/activity").json()["decisions"]
    assert (told["explanation"], bob.ratings.get().value) == ("A program played.", 1500)
    as_player(bob).post(f"/api/v1/me/decisions/{told['id']}/seen")
    assert as_player(bob).get("/api/v1/me/activity").json()["decisions"] == []
    undo(moderator)
    assert bob.ratings.get().value > 1500


def test_a_ban_is_explained_at_login_and_can_be_undone(case, client):
    moderator, page, *_ = case
    moderator.post(page, {"outcome": "ban", "explanation": "<i>Cheating</i>"})
    assert "&lt;i&gt;Cheating" in log_in(client, "Bob").text
    undo(moderator)
    assert log_in(client, "Bob").status_code == 302


def test_a_name_that_a_moderator_took_leads_nowhere_until_that_is_undone(case, client):
    moderator, page, bob, _ = case
    moderator.post(page, {"outcome": "rename", "explanation": "Rude."})
    assert client.get("/players/Bob").status_code == 404
    with pytest.raises(ValidationError):
        free_username("Bob", bob)
    undo(moderator)
    assert client.get("/players/Bob").context["player"] == bob


@pytest.mark.parametrize(
    "body",
    [{"player": "Ann"}, {}, {"player": "Bob", "play": "x"}, {"player": "Bob", "note": "x" * 501}],
)
def test_a_report_must_name_one_other_player(body):
    member("Bob")
    assert send_report(member("Ann"), reason="name", **body).status_code == 422


def test_a_name_changes_seldom_and_old_links_follow(client, clock):
    ann = member("Ann")
    rename(ann, "Anna")
    assert client.get("/players/ann").url == "/players/Anna"
    assert client.get("/api/v1/players/Ann").json()["name"] == "Anna"
    assert "looks too much like" in sign_up(client, "Ann").text
    with pytest.raises(ValidationError, match="too lately"):
        rename(ann, "Annie")
    clock(days=91)
    rename(ann, "Ann")
    assert client.get("/players/Anna").url == "/players/Ann"


def test_the_operator_reserves_names_announces_and_writes_pages(client, clock):
    ReservedName(name="Referee").save()
    assert "kept for the site" in sign_up(client, "referee").text
    Announcement.objects.create(
        text="<b>Down</b> at six", starts_at=clock(minutes=0), ends_at=clock(hours=1)
    )
    clock(minutes=-1)
    assert "&lt;b&gt;Down" in client.get("/lobby").text
    clock(minutes=2)
    assert "at six" not in client.get("/lobby").text
    assert "What is stored" in client.get("/privacy").text
    SitePage.objects.create(kind="about", text="Run by <us>")
    assert "Run by &lt;us&gt;" in client.get("/about").text


def test_export_and_deletion_cover_what_is_kept_about_people():
    ann, bob, cy = map(member, ("Ann", "Bob", "Cy"))
    follow(ann, bob), follow(bob, ann), block(ann, cy)
    invite(bob, ann, Terms(game="milligan-harp"))
    send_report(ann, player="Cy", reason="pestering", note="Mine")
    send_report(bob, player="Ann", reason="name", note="Theirs")
    rename(ann, "Anna")
    ann.refresh_from_db()
    answer = as_player(ann).get("/accounts/data.json")
    data = answer.json()
    assert (data["follows"], data["blocks"], data["reports"][0]["note"]) == (
        ["Bob"],
        ["Cy"],
        "Mine",
    )
    assert (data["invitations"][0]["from"]["name"], data["former_names"][0]["name"]) == (
        "Bob",
        "Ann",
    )
    assert "Theirs" not in answer.text
    delete_account(ann)
    assert [model.objects.count() for model in (Relation, Invitation, FormerName)] == [0, 0, 0]
    assert list(Report.objects.values_list("reporter", "player", "note")) == [(None, cy.id, "")]


@pytest.mark.parametrize("first", ["AC/DC fan", "Rude"])
def test_undoing_a_rename_keeps_a_name_that_was_chosen_since(first):
    moderator, player = member("Mod"), member(first) if first == "Rude" else create_guest(first)
    decision = services.decide(
        services.report(moderator, player, "name", ""), moderator, "rename", "No"
    )
    Player.objects.filter(pk=player.pk).update(username="carol", role=moderator.role)
    assert services.undo(decision, moderator)
    assert Player.objects.get(pk=player.pk).name == "carol"


@pytest.mark.parametrize(("taken", "wanted"), [("Вера", "вера"), ("Νίκος", "νίκος")])  # noqa: RUF001
def test_a_former_or_reserved_name_is_kept_in_any_letter_case(taken, wanted):
    rename(player := member(taken), "Other")
    with pytest.raises(ValidationError, match="too much like"):
        free_username(wanted)
    player.former_names.all().delete()
    ReservedName.objects.create(name=taken)
    with pytest.raises(ValidationError, match="kept for the site"):
        free_username(wanted)


def test_a_name_that_was_played_under_is_exported_and_erased():
    ann = member("Ann")
    race_to_a_result(ann, member("Bob"))
    ann.plays.update(nickname="Jane Real")
    assert "Jane Real" in as_player(ann).get("/accounts/data.json").getvalue().decode()
    delete_account(ann)
    assert [play.nickname for play in ann.plays.all()] == [None]


def test_a_ban_without_a_report_is_in_the_same_log(case, client):
    moderator, _, bob, _ = case
    moderator.post(
        "/admin/players/player/", {"action": "ban", "_selected_action": bob.pk, "reason": "Spam."}
    )
    assert "banned" in log_in(client, "Bob").text
    undo(moderator)
    assert log_in(client, "Bob").status_code == 302


def test_someone_whom_a_moderator_renamed_logs_in_with_the_name_that_they_know(case, client):
    moderator, page, bob, _ = case
    moderator.post(page, {"outcome": "rename", "explanation": "Rude."})
    log_in(client, "bob")
    assert client.get("/api/v1/me").json()["id"] == bob.id


def test_an_announcement_cannot_end_before_it_starts(clock):
    with pytest.raises(ValidationError, match="before it starts"):
        Announcement(text="Hello", starts_at=clock(minutes=0), ends_at=clock(hours=-1)).full_clean()


def test_a_second_report_about_the_same_game_keeps_the_first(case):
    *_, play = case
    send_report(Player.objects.get(username="Ann"), play=play.id, reason="name", note="And rude")
    assert set(Report.objects.values_list("reason", "note")) == {
        ("cheating", "<b>Too fast</b>"),
        ("name", "And rude"),
    }


def test_a_moderator_set_up_as_the_manual_says_can_follow_every_link(case):
    _, page, bob, _ = case
    Player.objects.filter(pk=bob.pk).update(email="bob@harp.example")
    moderator = Player.objects.create_user("Helper", is_staff=True)
    moderator.user_permissions.set(
        Permission.objects.filter(codename__in=["change_report", "change_decision"])
    )
    client = as_player(moderator)
    links = set(
        re.findall(r'href="(/admin/(?:players|plays|moderation)/[^"]+)', client.get(page).text)
    )
    assert any("/players/" in link for link in links)
    for link in links:
        answer = client.get(html.unescape(link), follow=True)
        assert (answer.status_code, "bob@harp.example" in answer.text) == (200, False), link


def test_a_ban_from_the_list_of_players_needs_a_reason_and_gives_it(case, client):
    moderator, _, bob, _ = case
    for reason, is_active in (("", True), ("For spam.", False)):
        moderator.post(
            "/admin/players/player/",
            {"action": "ban", "_selected_action": bob.pk, "reason": reason},
        )
        assert Player.objects.get(pk=bob.pk).is_active == is_active
    assert (
        "For spam."
        in client.post("/accounts/login/", {"login": "Bob", "password": PASSWORD}, follow=True).text
    )
