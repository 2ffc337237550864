import pytest

from games.core.leaderboards.models import Entry
from games.players.models import Player
from tests.support.inside import WIN, attempt_daily, member

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def admin(client):
    client.force_login(Player.objects.create_superuser("Root"))
    return client


def act(admin, model, action, row):
    answer = admin.post(
        f"/admin/{model}/", {"action": action, "_selected_action": row.pk, "reason": "Why."}
    )
    assert answer.status_code == 302


def test_a_player_and_their_flagged_play_can_be_found_without_the_seed(admin):
    hasty = attempt_daily(member("Hasty"), WIN, seconds_a_move=0.05)
    steady = attempt_daily(member("Steady"), WIN)
    assert hasty.player_id in admin.get("/admin/players/player/?q=hast").text
    assert admin.get(f"/admin/players/player/{hasty.player_id}/change/").status_code == 200
    flagged = admin.get("/admin/plays/play/?flagged__exact=1").text
    assert (hasty.id in flagged, steady.id in flagged) == (True, False)
    assert steady.id in admin.get("/admin/plays/play/?q=steady").text
    page = admin.get(f"/admin/plays/play/{hasty.id}/change/").text
    assert "(secret)" in page
    assert "vector-0" not in page + flagged


@pytest.mark.parametrize(
    ("model", "do", "undo"),
    [("plays/play", "void", "restore"), ("players/player", "ban", "lift_ban")],
)
def test_a_void_or_a_ban_clears_every_table_and_can_be_undone(admin, model, do, undo):
    play = attempt_daily(member("Ann"), WIN)
    row = play if model == "plays/play" else play.player
    before = sorted(Entry.objects.values_list("leaderboard", "key"))
    assert len(before) == 5
    act(admin, model, do, row)
    assert not Entry.objects.exists()
    act(admin, model, undo, row)
    assert sorted(Entry.objects.values_list("leaderboard", "key")) == before


def test_an_administrator_resets_a_password_but_a_ban_keeps_its_owner_out(admin, client):
    ann, password = member("Ann"), "set by the administrator"
    fields = {"password1": password, "password2": password, "usable_password": "true"}
    admin.post(f"/admin/players/player/{ann.id}/password/", fields)
    assert Player.objects.get(pk=ann.id).check_password(password)
    act(admin, "players/player", "ban", ann)
    client.logout()
    refused = client.post("/accounts/login/", {"login": "Ann", "password": password}, follow=True)
    assert "banned" in refused.text
    assert client.get("/api/v1/me").status_code == 401


def test_a_player_cannot_use_the_admin(client):
    client.force_login(member("Ann"))
    assert client.get("/admin/plays/play/", follow=True).status_code == 403
