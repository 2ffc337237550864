import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from docker.utils import exclude_paths

from tests.support.client import begin_race
from tests.support.server import Server
from tests.support.vectors import sprint_win
from tools.build_hook import CompileCore

ROOT = Path(__file__).parents[2]
UV = Path(sys.executable).with_name("uv")


def uv(*arguments):
    subprocess.run([UV, "--quiet", *arguments], check=True)


def files_of_the_image(folder):
    """Exactly what `COPY . .` is given, by Docker's own reading of the ignore file."""
    for name in exclude_paths(ROOT, (ROOT / ".dockerignore").read_text().split()):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    assert not list(folder.rglob("*.so"))
    return folder


def package(kind, folder):
    if kind == "git":
        return f"git+{ROOT.as_uri()}"
    if kind == "image":
        return files_of_the_image(folder)
    uv("build", ROOT, "--out-dir", folder)
    [file] = folder.glob("*.whl" if kind == "wheel" else "*.tar.gz")
    assert not file.name.endswith("-any.whl")
    return file


@pytest.mark.timeout(600)
@pytest.mark.parametrize("kind", ["wheel", "sdist", "git", "image"])
def test_an_installed_package_serves_a_sprint_with_no_compiler(tmp_path, request, guest, kind):
    wanted = package(kind, tmp_path / "dist")
    uv("venv", "--python", os.environ.get("HARP_TEST_PYTHON", sys.executable), tmp_path / "env")
    uv("pip", "install", "--python", tmp_path / "env", "-c", ROOT / "requirements.lock", wanted)

    server = Server(tmp_path, program=tmp_path / "env" / "bin" / "harpsite", CC="none").start()
    request.addfinalizer(server.stop)
    ann = guest(on=server)
    practice = ann.post("/plays", game="milligan-harp", length="sprint")
    assert ann.open_play(practice["id"]).until("state")["start_home"] > 0
    server.stock_sprints(0)
    race, anns, bobs = begin_race(ann, guest(on=server), seed=None, length="sprint")
    anns.play(sprint_win())
    assert bobs.until("race", state="finished")["standings"][0]["play"] == anns.play_id

    page = ann.http.get(f"/races/{race['id']}").text
    assets = set(re.findall(r'"(/static/[^"#]+)', page))
    assert any(re.search(r"pages/race\.\w{12}\.js", asset) for asset in assets)
    assert {ann.http.get(asset).status_code for asset in assets} == {200}
    assert list((tmp_path / "env").rglob("harpsite/serving/Caddyfile"))
    assert ann.http.get(f"/races/{race['id']}/preview.png").is_success
    assert "not in the deck" in ann.http.get("/nowhere").text, "DEBUG would list the routes."


@pytest.mark.slow
@pytest.mark.parametrize(
    "platform", ["x86_64-apple-darwin", "aarch64-apple-darwin", "x86_64-pc-windows-msvc"]
)
def test_the_lock_has_wheels_for_other_systems(platform, monkeypatch, tmp_path):
    monkeypatch.setenv("MACOSX_DEPLOYMENT_TARGET", "12.0")
    wanted = ["--all-extras", "--only-binary", ":all:", "-c", ROOT / "requirements.lock"]
    wanted += ["--no-binary", "rjsmin,http-ece"]  # With no compiler, they install as plain Python.
    target = ["--python-version", "3.11", "--python-platform", platform]
    uv("pip", "compile", *wanted, *target, ROOT / "pyproject.toml", "-o", tmp_path / "pins")
    assert "autobahn==" in (tmp_path / "pins").read_text()


def test_a_wheel_built_on_a_minor_release_of_macos_has_a_tag_that_pip_takes(monkeypatch):
    monkeypatch.setattr("platform.system", lambda: "Darwin")
    monkeypatch.setattr("platform.mac_ver", lambda: ("15.4", (), "arm64"))
    built = {"force_include": {}}
    CompileCore.initialize(None, "standard", built)
    assert built["tag"] == "py3-none-macosx_15_0_arm64"
