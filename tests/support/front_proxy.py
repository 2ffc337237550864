"""The proxy that Harp ships, with its own set-up, on loopback."""

import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.support import programs
from tests.support.services import free_port, wait_until

CONFIG = Path(__file__).parents[2] / "deploy" / "nginx.conf"


@contextmanager
def running_nginx(folder, port, upstream):
    subprocess.run(
        [
            *(programs.openssl(), "req", "-x509", "-newkey", "rsa:2048", "-nodes"),
            *("-subj", "/CN=harp", "-addext", "subjectAltName=IP:127.0.0.1"),
            *("-keyout", folder / "privkey.pem", "-out", folder / "fullchain.pem"),
        ],
        check=True,
        capture_output=True,
    )
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    text = CONFIG.read_text()
    for theirs, ours in {
        "harp:8000": f"127.0.0.1:{upstream}",
        "listen 80": f"listen 127.0.0.1:{free_port()}",
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/nginx/tls": str(folder),
        "http {": "http {" + "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds),
    }.items():
        assert theirs in text
        text = text.replace(theirs, ours)
    (folder / "nginx.conf").write_text(text)
    foreground = f"daemon off; master_process off; pid {folder}/pid;"
    nginx = subprocess.Popen(
        [programs.nginx(), "-c", folder / "nginx.conf", "-e", "stderr", "-g", foreground]
    )
    with nginx:
        try:
            wait_until((folder / "pid").exists)
            yield
        finally:
            nginx.terminate()
