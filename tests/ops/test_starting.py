"""What importing the site does, and running it under a server's own command."""

import subprocess
import sys

import pytest

from tests.support.server import site_environment

pytestmark = pytest.mark.slow


def test_importing_the_application_starts_no_thread(tmp_path):
    code = "import django, threading; django.setup(); import harpsite.application"
    counted = subprocess.check_output(
        [sys.executable, "-c", f"{code}; print(threading.active_count())"],
        env=site_environment(tmp_path, DJANGO_SETTINGS_MODULE="harpsite.settings"),
    )
    assert int(counted) == 1
