import pytest

GAME = '"game": "milligan-harp"'


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "words"),
    [
        ("POST", "/plays", "{", 400, "not JSON"),
        ("POST", "/plays", "[" * 60_000, 400, "not JSON"),
        ("POST", "/plays", "", 422, "JSON object"),
        ("POST", "/plays", "[]", 422, "JSON object"),
        ("POST", "/plays", "{}", 422, "game: Field required"),
        ("POST", "/plays", '{"game": "klondike"}', 422, "no game called 'klondike'"),
        ("POST", "/plays", f'{{{GAME}, "seed": "a b"}}', 422, "A seed is"),
        ("POST", "/plays", f'{{{GAME}, "seed": "\\ud800"}}', 422, "seed"),
        ("POST", "/guests", '{"name": "\\ud800"}', 422, "name"),
        ("POST", "/plays", " " * 600_000, 413, "too large"),
        ("POST", "/plays", " " * 1_500_000, 413, "too large"),
        ("POST", "/races", f'{{{GAME}, "seats": 9}}', 422, "seats"),
        ("POST", "/races", f'{{{GAME}, "seats": 1}}', 422, "seats"),
        ("POST", "/races", f'{{{GAME}, "time_limit": 4}}', 422, "time_limit"),
        ("POST", "/races", f'{{{GAME}, "time_limit": 3601}}', 422, "time_limit"),
        ("POST", "/races", f'{{{GAME}, "undo": "maybe"}}', 422, "undo"),
        ("POST", "/races", f'{{{GAME}, "boards": "glass"}}', 422, "boards"),
        ("POST", "/races/unknown/join", "", 404, "no such race"),
        ("GET", "/races/unknown", "", 404, "no such race"),
        ("GET", "/races/%00", "", 404, "Nothing"),
        ("GET", "/plays/unknown/record", "", 404, "no such play"),
        ("GET", "/nowhere", "", 404, "Nothing"),
        ("PUT", "/races", "", 405, "method"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_every_refusal_has_a_code_and_a_message(guest, method, path, body, status, words):
    player = guest()
    answer = player.http.request(method, f"/api/v1{path}", content=body, headers=player.headers)
    assert (answer.status_code, set(answer.json())) == (status, {"code", "message"})
    assert words in answer.json()["message"]


def test_no_credentials_is_a_401(visitor):
    answer = visitor().request("POST", "/plays", game="milligan-harp")
    assert (answer.status_code, answer.json()["code"]) == (401, "unauthenticated")


def test_each_operation_has_a_name_of_its_own(visitor):
    paths = visitor().get("/openapi.json")["paths"]
    assert "/api/v1/races/{race_id}/join" in paths
    names = [
        operation["operationId"] for methods in paths.values() for operation in methods.values()
    ]
    assert (len(set(names)), "join_race" in names) == (len(names), True)
