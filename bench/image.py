"""Builds the real Dockerfile on a stand-in base, and races through it: `python -m bench.image`.

It needs root, buildah and debootstrap, and ports 80, 443 and 8000 of this machine's loopback.
"""

import json
import shutil
import ssl
import subprocess
import tempfile
import time
from argparse import ArgumentParser
from pathlib import Path

import httpx
import psutil
from websockets.sync.client import connect

from tests.support.services import wait_until
from tests.support.vectors import moves_of

ROOT = Path(__file__).parents[1]
BASE, SITE = "docker.io/library/python:3.13-slim", "https://localhost"
CERTIFICATES = "etc/ssl/certs/ca-certificates.crt"


def race(tls: ssl.SSLContext) -> str:
    """Two guests race, and one wins. Returns the address that the site saw."""
    with httpx.Client(base_url=f"{SITE}/api/v1", verify=tls, trust_env=False) as api:
        ann, bob = (
            {"Authorization": f"Bearer {api.post('/guests', json={}).json()['token']}"}
            for _ in range(2)
        )
        made = api.post("/races", json={"game": "milligan-harp", "seed": "vector-0"}, headers=ann)
        path, play = f"/races/{made.json()['id']}", made.json()["racers"][0]["play"]
        api.post(f"{path}/join", headers=bob).raise_for_status()
        address = f"wss://localhost/ws/v1/plays/{play}"
        with connect(address, ssl=tls, additional_headers=ann, proxy=None) as socket:
            for racer in (ann, bob):
                api.post(f"{path}/ready", headers=racer).raise_for_status()
            while json.loads(socket.recv(30))["type"] != "state":
                pass
            for seq, move in enumerate(moves_of(), 1):
                socket.send(json.dumps({"type": "move", "seq": seq, "move": move}))
            while (frame := json.loads(socket.recv(30))).get("state") != "finished":
                pass
        assert frame["standings"][0]["play"] == play
        return str(api.get(f"{SITE}/clientz").json()["address"])


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--base", type=Path, help="a Debian root with python3-venv, made before")
    with tempfile.TemporaryDirectory() as name:
        folder, began = Path(name), time.monotonic()
        stores = ["--root", f"{folder}/root", "--runroot", f"{folder}/run"]
        buildah = ["buildah", "--storage-driver", "vfs", *stores]

        def ask(*arguments: object) -> str:
            return subprocess.check_output([*buildah, *map(str, arguments)], text=True).strip()

        if not (base := parser.parse_args().base):
            base, wanted = folder / "base", "--include=ca-certificates,python3-venv"
            subprocess.run(
                ["debootstrap", "--variant=minbase", wanted, "bookworm", base], check=True
            )
        root = Path(ask("mount", stand_in := ask("from", "scratch")))
        subprocess.run(["cp", "-a", f"{base}/.", root], check=True)
        (root / "usr/local/bin/python").symlink_to("/usr/bin/python3")
        # This machine may reach the package registries only through certificates of its own.
        shutil.copy(f"/{CERTIFICATES}", root / "etc/host.crt")
        path = "PATH=/usr/local/bin:/usr/sbin:/usr/bin"
        ask("config", "--env", "PIP_CERT=/etc/host.crt", "--env", path, stand_in)
        ask("commit", "--quiet", stand_in, BASE)
        isolated = ["--isolation", "chroot"]
        flags = [*isolated, "--pull-never", "--format", "docker", "--tag", "harp"]
        subprocess.run([*buildah, "build", *flags, "-f", "deploy/Dockerfile"], cwd=ROOT, check=True)
        print(f"Built in {time.monotonic() - began:.0f} s.")

        image = json.loads(ask("inspect", "--type", "image", "harp"))["Docker"]["config"]
        container = ask("from", "--pull-never", "harp")
        user = int(ask("run", *isolated, container, "--", "id", "-u"))
        shutil.chown(data := Path(tempfile.mkdtemp(dir=folder)), user)
        run = [*buildah, "run", *isolated, "-v", f"{data}:/var/lib/harp"]
        run += ["--env", "HARP_DOMAIN=localhost"]
        certificate = "caddy/pki/authorities/local/root.crt"
        with subprocess.Popen([*run, container, "--", *image["Cmd"]]) as server:
            try:
                wait_until((data / "kept-up").exists, 120)
                seen = race(ssl.create_default_context(cafile=data / certificate))
                print(f"A race was won through Caddy, which passed on the address {seen}.")
                print(f"Plain http leads to {httpx.get('http://localhost').headers['location']}.")
                trust = ["--env", f"SSL_CERT_FILE=/var/lib/harp/{certificate}"]
                for command in (image["Healthcheck"]["Test"][1:], ["harpsite", "diagnose"]):
                    subprocess.run([*run, *trust, container, "--", *command], check=True)
            finally:
                for process in psutil.Process(server.pid).children(recursive=True):
                    if process.name() == "harpsite":
                        process.terminate()
        print(f"It stopped with status {server.returncode}.")


if __name__ == "__main__":
    main()
