import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.client import begin_race
from tests.support.server import Server
from tests.support.vectors import moves_of

ROOT = Path(__file__).parents[2]
UV = Path(sys.executable).with_name("uv")

pytestmark = pytest.mark.one_backend


def uv(*arguments):
    subprocess.run([UV, "--quiet", *arguments], check=True)


@pytest.mark.timeout(600)
@pytest.mark.thorough
def test_an_installed_wheel_serves_a_race_with_no_compiler(tmp_path, request, guest):
    uv("build", ROOT, "--out-dir", tmp_path / "dist")
    [wheel] = (tmp_path / "dist").glob("*.whl")
    assert not wheel.name.endswith("-any.whl")
    uv("venv", "--python", sys.executable, tmp_path / "env")
    uv("pip", "install", "--python", tmp_path / "env", "-c", ROOT / "requirements.lock", wheel)

    server = Server(tmp_path, program=tmp_path / "env" / "bin" / "harpsite", CC="none").start()
    request.addfinalizer(server.stop)
    ann = guest(on=server)
    race, anns, bobs = begin_race(ann, guest(on=server))
    anns.play(moves_of())
    assert bobs.until("race", state="finished")["standings"][0]["play"] == anns.play_id

    page = ann.http.get(f"/races/{race['id']}").text
    assets = set(re.findall(r'"(/static/[^"#]+)', page))
    assert any(re.search(r"pages/race\.\w{12}\.js", asset) for asset in assets)
    assert {ann.http.get(asset).status_code for asset in assets} == {200}
    assert "not in the deck" in ann.http.get("/nowhere").text, "DEBUG would list the routes."


@pytest.mark.slow
@pytest.mark.parametrize(
    "platform", ["x86_64-apple-darwin", "aarch64-apple-darwin", "x86_64-pc-windows-msvc"]
)
def test_the_lock_has_wheels_for_other_systems(platform, monkeypatch, tmp_path):
    monkeypatch.setenv("MACOSX_DEPLOYMENT_TARGET", "12.0")
    wanted = ["--all-extras", "--only-binary", ":all:", "-c", ROOT / "requirements.lock"]
    target = ["--python-version", "3.11", "--python-platform", platform]
    uv("pip", "compile", *wanted, *target, ROOT / "pyproject.toml", "-o", tmp_path / "pins")
    assert "autobahn==" in (tmp_path / "pins").read_text()
