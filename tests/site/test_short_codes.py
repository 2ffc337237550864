import pytest

from games.features.codes.services import WRONG_GUESSES
from tests.support.inside import member
from tests.support.tournaments import Caller, plan


@pytest.fixture
def path(db):
    return f"/tournaments/{Caller(member('Ann')).call('POST', '/tournaments', **plan())['id']}"


def code_of(path):
    return Caller().call("POST", f"{path}/code")["code"]


@pytest.mark.parametrize("typed", ["{}{}", " {} {} ", "{}-{}.", "{}\N{NO-BREAK SPACE}{}"])
def test_a_code_leads_there_however_it_is_typed(client, path, typed):
    code = code_of(path)
    assert client.get("/go", {"code": typed.format(code[:3].lower(), code[3:])}).url == path
    assert client.get(f"/go/{code}").url == path


def test_a_code_lasts_for_an_hour_from_when_it_was_last_asked_for(client, path, clock):
    code = code_of(path)
    clock(minutes=59)
    assert code_of(path) == code
    clock(minutes=59)
    assert client.get(f"/go/{code}").status_code == 302
    clock(minutes=1)
    assert client.get(f"/go/{code}").status_code == 404
    assert code_of(path) != code


def test_guessing_is_limited_but_a_crowd_with_the_right_code_is_not(
    client, path, settings, monkeypatch
):
    settings.RATE_LIMITS, code = True, code_of(path)
    monkeypatch.setattr("games.runtime.live.limits.time.time", lambda: 0)
    tries = range(WRONG_GUESSES.count + 1)
    assert {client.get(f"/go/{code}").status_code for _ in tries} == {302}
    assert [client.get("/go/AAAAAA").status_code for _ in tries][-2:] == [404, 429]
    assert client.get(f"/go/{code}").status_code == 429
