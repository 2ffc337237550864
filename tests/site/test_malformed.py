"""No request, however it is formed, ends in a 500."""

import pytest
from websockets.exceptions import ConnectionClosed

FORM, PARTS = "application/x-www-form-urlencoded", "multipart/form-data; boundary=b"
CONTENT_TYPES = [
    "a/b; x*=zz'en'%41",
    "a/b; x*=hex''%41",
    "a/b; x*0*=a; x*=b",
    *(f"{kind}; charset={name}" for kind in (FORM, PARTS) for name in ("hex", "idna", "utf-16")),
    "multipart/form-data",
    "multipart/form-data; boundary=\xff",
]
BAD_PARTS = [
    "Content-Disposition: form-data; name*=zz'en'%41",
    "Content-Disposition: form-data; name*=hex''%41",
    "Content-Disposition: form-data; name=\"a\"\r\nContent-Type: a/b; x*=zz''%41",
    'Content-Disposition: form-data; name="email"',
]
HEADERS = [
    *({"Cookie": f'{name}="aaaaaaaa\\000aaaaaaaa"'} for name in ("sessionid", "csrftoken")),
    {"Cookie": 'django_language="\\000"'},
    {"Authorization": "Bearer \xff"},
    {"Origin": "http://["},
    {"Referer": "http://["},
    {"Accept": "a/b; x*=zz'en'%41"},
    {"Accept-Language": "\xff;q=x"},
    {"Host": "localhost:\xb2"},
    {"Connection": "Upgrade", "Upgrade": "websocket"},
    {"Range": "bytes=x-", "If-Modified-Since": "Sun, 06 Nov 99999 08:49:37 GMT"},
]
PATHS = [
    *("/players/a%00", "/players/%ED%A0%80", "/static/%00", "/accounts/confirm-email/%00/"),
    *("/accounts/password/reset/key/a-%00/", "/accounts/login/?next=%00", "/?%ff=%ff"),
    *("/accounts/login/?next=http://[", "/play/milligan-harp/1?play=%00", "/api/v1/daily/%00/x"),
    *("/games?page=%C2%B2", f"/accounts/tokens/{'9' * 30}/revoke/", "/points/x%25s"),
]
POSTED_TO = ["/accounts/login/", "/accounts/email/", "/api/v1/session", "/api/v1/replays"]


@pytest.mark.both_backends
def test_no_request_ends_in_a_500(server, account):
    client, failures = account(), []
    csrf = {"X-CSRFToken": client.http.cookies["csrftoken"]}

    def send(method, path, headers, body=None):
        raw = {name: value.encode("latin-1") for name, value in {**csrf, **headers}.items()}
        answer = client.http.request(method, path, headers=raw, content=body)
        if answer.status_code >= 500:
            failures.append((method, path, headers, body))
        return answer

    for path in POSTED_TO:
        for kind in CONTENT_TYPES:
            send("POST", f"{path}?a=%41", {"Content-Type": kind}, "email=%41&login=%ff")
        for part in BAD_PARTS:
            send("POST", path, {"Content-Type": PARTS}, f"--b\r\n{part}\r\n\r\n\0\r\n--b--\r\n")
        send("POST", path, {"Content-Type": FORM}, "action_remove=&email=%00&login=%00")
    for headers in HEADERS:
        for path in ("/lobby", "/api/v1/me", "/static/css/base.css"):
            send("GET", path, headers)
        send("POST", "/accounts/login/", headers)
    for path in PATHS:
        send("GET", path, {})
        send("POST", path, {})
    assert failures == [], "\n".join(map(str, failures))
    assert send("POST", "/api/v1/guests", {"Content-Type": CONTENT_TYPES[0]}).status_code == 400
    assert send("GET", "/api/v1/me", HEADERS[0]).status_code == 401
    assert client.socket("/queue/milligan-harp", HEADERS[0], server.url).close_code() == 4401


@pytest.mark.parametrize(
    ("data", "code"), [(b"\x83\x80\0\0\0\0", 1002), (b"\x81\x81\0\0\0\0\xff", 1007)]
)
@pytest.mark.both_backends
def test_a_broken_frame_is_answered_with_a_close_frame(guest, data, code):
    socket = guest().practise()
    socket.connection.socket.sendall(data)
    with pytest.raises(ConnectionClosed) as closed:
        socket.drain()
    assert closed.value.rcvd.code == code
