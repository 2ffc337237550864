"""Runs Caddy in front of this server, to get and renew the certificate of its domain."""

import logging
import os
import shutil
import socket
import subprocess
import threading
import time
from pathlib import Path
from urllib.parse import urlsplit

logger = logging.getLogger(__name__)

CONFIG = Path(__file__).with_name("Caddyfile")
_START_SECONDS, _RESTART_SECONDS = 15, 2
# Harp may be killed, and then only the closing of this pipe can tell Caddy to stop.
_UNTIL_THE_PIPE_CLOSES = (
    'exec 3<&0; "$@" & caddy=$!; (read -r _ <&3; kill $caddy) 2>/dev/null & wait $caddy'
)


class CannotStart(Exception):
    pass


def start(domain: str, upstream: int, folder: Path) -> "subprocess.Popen[bytes]":
    """Return once it listens. It stops when its `stdin` is closed, as when this process ends."""
    if not (program := shutil.which("caddy")):
        raise CannotStart("HARP_DOMAIN needs Caddy, which is not installed: `apt install caddy`.")
    address = urlsplit(f"//{domain}")
    # Caddy certifies these two names itself. They are for trying the set-up on one machine.
    is_local = address.hostname in ("localhost", "127.0.0.1")
    options = ["auto_https disable_redirects"] * bool(address.port)
    if is_local:
        # Given both addresses, Caddy 2.6 would redirect from plain http only on the second.
        options.append("default_bind 127.0.0.1" + " [::1]" * bool(address.port and has_ipv6()))
    variables = {
        "HARP_DOMAIN": domain,
        "HARP_CADDY_DIR": str(folder),
        "HARP_CADDY_UPSTREAM": str(upstream),
        "HARP_CADDY_OPTIONS": "\n".join(options),
        "XDG_CONFIG_HOME": str(folder),
    }
    port = address.port or 443
    command = [program, "run", "--adapter", "caddyfile", "--config", str(CONFIG)]
    caddy = subprocess.Popen(
        ["sh", "-c", _UNTIL_THE_PIPE_CLOSES, "sh", *command],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        env=os.environ | variables,
        start_new_session=True,  # After Ctrl-C it must still pass on Harp's last frames.
    )
    deadline = time.monotonic() + _START_SECONDS
    while time.monotonic() < deadline and caddy.poll() is None:
        time.sleep(0.1)
        if _answers(port) and caddy.poll() is None:
            return caddy
    caddy.communicate()
    raise CannotStart(
        f"Caddy could not start. Ports 80 and {port} must be free, and allowed to it."
    )


def keep_running(domain: str, upstream: int, folder: Path) -> None:
    """Start it, and again whenever it dies. Raises `CannotStart` the first time."""
    port = urlsplit(f"//{domain}").port or 443
    # The Caddy of a server that has just stopped takes a moment to follow it.
    for _ in range(30):
        if not _answers(port):
            break
        time.sleep(0.1)
    else:
        raise CannotStart(
            f"Another program listens on port {port}. If that is the system's own Caddy, "
            "stop it with `systemctl disable --now caddy`."
        )

    def watch(caddy: "subprocess.Popen[bytes]") -> None:
        while True:
            logger.error("Caddy ended with status %s, and is started again.", caddy.wait())
            time.sleep(_RESTART_SECONDS)
            try:
                caddy = start(domain, upstream, folder)
            except CannotStart as error:
                logger.error("%s", error)

    first = start(domain, upstream, folder)
    threading.Thread(target=watch, args=[first], name="caddy", daemon=True).start()


def _answers(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def has_ipv6() -> bool:
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True
