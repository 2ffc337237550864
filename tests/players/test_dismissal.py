"""A socket lasts no longer than the credentials that opened it."""

import re

import pytest

from tests.support.client import PASSWORD
from tests.support.services import free_port


@pytest.mark.both_backends
def test_logging_out_closes_only_that_sessions_sockets(account, visitor):
    phone, laptop = account(), visitor()
    laptop.log_in(phone.player["name"])
    leaving, staying = phone.practise(), laptop.practise()
    phone.submit("/accounts/logout/")
    assert leaving.close_code() == 4401
    assert staying.play(["s"])["seq"] == 1

    phone.log_in(phone.player["name"])
    new = "a brand new password"
    phone.submit("/accounts/password/change/", oldpassword=PASSWORD, password1=new, password2=new)
    assert staying.close_code() == 4401


@pytest.mark.both_backends
def test_revoking_a_token_closes_only_its_sockets(account, visitor):
    owner, program = account(), visitor()
    token = owner.make_token("script")
    page = owner.http.get("/accounts/").text
    program.headers = {"Authorization": f"Bearer {token}"}
    by_token, by_cookie = program.practise(), owner.practise()
    owner.submit(re.search(r"/accounts/tokens/\d+/revoke/", page)[0])
    assert by_token.close_code() == 4401
    assert by_cookie.play(["s"])["seq"] == 1


@pytest.mark.both_backends
def test_a_running_play_goes_on_after_its_guest_logs_in(account, visitor):
    browser = visitor().as_browser()
    socket = browser.practise()
    socket.play(["4-1"])
    browser.log_in(account().player["name"])
    assert socket.close_code() == 4401
    assert browser.open_play(socket.play_id).play(["s"], first_seq=2)["seq"] == 2


def test_a_token_revoked_through_another_process_closes_its_sockets_while_redis_is_away(
    start_server, account, visitor
):
    here = start_server(REDIS_URL=f"redis://127.0.0.1:{free_port()}")
    owner, program = account(on=here), visitor(start_server(beside=here))
    program.headers = {"Authorization": f"Bearer {owner.make_token()}"}
    socket = program.practise()
    owner.submit(re.search(r"/accounts/tokens/\d+/revoke/", owner.http.get("/accounts/").text)[0])
    assert socket.close_code() == 4401
