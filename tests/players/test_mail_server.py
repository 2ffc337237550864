import re
import ssl
import subprocess
from email import message_from_bytes, policy
from queue import Queue
from types import SimpleNamespace

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.support.client import PASSWORD, PATIENCE
from tests.support.services import free_port

pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data", "ignore:Requiring AUTH")


@pytest.mark.parametrize("scheme", ["smtp+tls", "smtp+ssl"])
def test_a_reset_goes_through_a_server_with_tls_and_a_login(
    tmp_path, request, start_server, visitor, scheme
):
    key, certificate, received = tmp_path / "key", tmp_path / "certificate", Queue()
    make = (
        "openssl req -x509 -newkey ed25519 -nodes -subj /CN=a -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run(
        [*make.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True
    )
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(certificate, key)

    async def keep(server, session, envelope):
        received.put(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"

    smtp = Controller(
        SimpleNamespace(handle_DATA=keep),
        "127.0.0.1",
        free_port(),
        auth_required=True,
        authenticator=lambda *given: AuthResult(
            success=given[-1] == (b"me@a", b"p/w"), handled=False
        ),
        **{"tls_context": context, "require_starttls": True}
        if scheme == "smtp+tls"
        else {"ssl_context": context, "auth_require_tls": False},
    )
    smtp.start()
    request.addfinalizer(smtp.stop)
    server = start_server(
        EMAIL_URL=f"{scheme}://me%40a:p%2Fw@127.0.0.1:{smtp.port}", SSL_CERT_FILE=str(certificate)
    )

    def link():
        mail = received.get(timeout=PATIENCE)
        assert mail["to"] == "jo@harp.example"
        assert "Jürgen" in mail.get_content()
        return re.search(r"http://\S+", mail.get_content())[0]

    owner, later = visitor(server), visitor(server)
    owner.submit(
        "/accounts/signup/",
        username="Jürgen",
        email="jo@harp.example",
        password1=PASSWORD,
        password2=PASSWORD,
    )
    owner.submit(link())
    later.submit("/accounts/password/reset/", email="jo@harp.example")
    later.submit(
        later.http.get(link()).headers["Location"],
        password1="a new long one",
        password2="a new long one",
    )
    assert later.log_in("Jürgen", "a new long one").status_code == 302
