"""Who may open a play's socket and call the API."""

import pytest

from tests.support.client import login_cookie


@pytest.fixture
def browser_like(visitor):
    """A client with a login cookie and a play, as a page has."""
    client = visitor()
    client.http.get("/")
    client.headers = {"X-CSRFToken": client.http.cookies["csrftoken"]}
    client.post("/session", name="Ann")
    client.headers = {"X-CSRFToken": client.http.cookies["csrftoken"]}
    client.path = f"/plays/{client.post('/plays', game='milligan-harp')['id']}"
    client.cookie = login_cookie(client.http.cookies)
    return client


@pytest.mark.both_backends
def test_only_its_owner_opens_a_play(guest, visitor):
    path = f"/plays/{guest().practise().play_id}"
    intruders = [
        (guest().socket(path), 4403),
        (visitor().socket(path), 4401),
        (visitor().socket(path, {"Authorization": "Bearer wrong"}), 4401),
        (guest().socket("/plays/unknown"), 4404),
        (guest().socket("/nowhere"), 4404),
    ]
    for socket, code in intruders:
        assert (socket.close_code(), socket.heard) == (code, [])


@pytest.mark.both_backends
def test_a_cookie_opens_a_play_from_our_own_pages(browser_like, server):
    socket = browser_like.socket(browser_like.path, browser_like.cookie, origin=server.url)
    assert socket.next()["type"] == "state"


@pytest.mark.parametrize("origin", ["https://other.example", "http://127.0.0.1:1", "null", None])
@pytest.mark.both_backends
def test_a_cookie_is_ignored_from_any_other_origin(browser_like, origin):
    socket = browser_like.socket(browser_like.path, browser_like.cookie, origin=origin)
    assert (socket.close_code(), socket.heard) == (4401, [])


def test_a_cookie_needs_the_csrf_header_and_our_origin(browser_like):
    for headers in ({}, {**browser_like.headers, "Origin": "https://other.example"}):
        for path in ("/plays", "/session"):
            answer = browser_like.http.post(
                f"/api/v1{path}", json={"game": "milligan-harp"}, headers=headers
            )
            assert (answer.status_code, answer.json()["code"]) == (403, "csrf_failed")


def test_a_session_keeps_its_guest_and_can_rename_them(browser_like):
    before = browser_like.get("/me")
    assert browser_like.post("/session") == before
    assert browser_like.post("/session", name="  Ann  B ") == {**before, "name": "Ann B"}


def test_a_bad_token_does_not_fall_back_on_the_cookie(browser_like):
    browser_like.headers = {"Authorization": "Bearer wrong"}
    assert browser_like.request("GET", "/me").status_code == 401


def test_tokens_are_stored_only_as_hashes(guest, server):
    player = guest()
    token = player.headers["Authorization"].split()[1]
    [row] = server.sql("SELECT * FROM players_token WHERE player_id = ?", player.player["id"])
    assert token not in str(row)


@pytest.mark.parametrize("name", ["<b>Ann</b> & co", "Zoë", "山田", "👩‍🚀"])
@pytest.mark.both_backends
def test_a_name_is_kept_as_typed(guest, name):
    assert guest(name).get("/me")["name"] == name


@pytest.mark.parametrize("name", ["x" * 41, "   ", "a\x00b", "\u202eevil", "\u200d", 7])
@pytest.mark.both_backends
def test_a_bad_name_is_refused(visitor, name):
    assert visitor().request("POST", "/guests", name=name).status_code == 422
