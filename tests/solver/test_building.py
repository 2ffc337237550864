import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from games.solver import building

COMPILER = building.system_compiler()

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not (COMPILER or os.environ.get("CI")), reason="It needs a C compiler."),
]

STRICT = ["-Wall", "-Wextra", "-Wshadow", "-Wvla", "-pedantic", "-Werror"]
SANITIZERS = ["-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]


@pytest.mark.skipif(sys.platform != "linux", reason="It preloads the sanitizer as Linux does.")
@pytest.mark.timeout(500)
def test_the_core_has_no_warnings_and_passes_its_tests_under_the_sanitizers(tmp_path):
    building.compile_to(core := tmp_path / "core.so", COMPILER, [*STRICT, *SANITIZERS])
    runtime = subprocess.check_output([*COMPILER, "-print-file-name=libasan.so"], text=True)
    variables = {
        "HARP_TEST_CORE": str(core),
        "LD_PRELOAD": runtime.strip(),
        # Python itself leaves memory behind at exit, and allocates too often to trace.
        "ASAN_OPTIONS": "detect_leaks=0:malloc_context_size=0",
    }
    names = ("core", "search", "fair", "rewind", "grading")
    files = [Path(__file__).with_name(f"test_{name}.py") for name in names]
    command = [sys.executable, "-m", "pytest", "-qx", "--noconftest", "--capture=sys", *files]
    done = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_an_edited_file_is_compiled_again(tmp_path, monkeypatch):
    (sources := tmp_path / "core").mkdir()
    shutil.copy(building.SOURCES / "harp.h", sources)
    monkeypatch.setattr(building, "SOURCES", sources)
    monkeypatch.setattr(building, "BUILT", tmp_path / "built")
    (sources / "only.c").write_text("int answer = 1;")
    before = building.library()
    (sources / "only.c").write_text("int answer = 2;")
    assert [building.library()] == list(building.BUILT.iterdir()) != [before]
    (sources / "only.c").write_text("int answer = ;")
    with pytest.raises(building.CannotBuild, match=r"only\.c"):
        building.library()
