"""Runs the browser code's own tests, so that `pytest` is the one command for all."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import programs


@pytest.mark.slow
def test_the_node_tests_pass():
    run = subprocess.run(
        [programs.npm(), "test", "--silent"],
        cwd=Path(__file__).parents[2],
        env={**os.environ, "PYTHON": sys.executable},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr
