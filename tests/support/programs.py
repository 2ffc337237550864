"""Outside programs that some tests drive."""

import os
import shutil
from pathlib import Path

import pytest


def require(*names, how):
    """The path of the first of `names` that is installed, or a skip that says how to get it."""
    for name in names:
        if path := shutil.which(name):
            return path
    pytest.skip(f"{names[-1]} is missing: {how}")


def chromium():
    # The shell is Chromium without its windows, and much lighter.
    chosen = os.environ.get("HARP_CHROMIUM", "chromium-headless-shell")
    how = "`apt-get install chromium-headless-shell`, or set HARP_CHROMIUM to a Chrome or Chromium"
    return require(chosen, "chromium-browser", "google-chrome", "chromium", how=how)


def npm():
    return require("npm", how="`apt-get install nodejs npm`")


def postgres(program):
    """Debian keeps the server's programs off the path."""
    installed = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{program}"), reverse=True)
    return require(*map(str, installed), program, how="`apt-get install postgresql`")


def redis():
    return require("redis-server", how="`apt-get install redis-server`")


def caddy():
    return require("caddy", how="`apt-get install caddy`")


def openssl():
    return require("openssl", how="`apt-get install openssl`")


def pgbouncer():
    return require("/usr/sbin/pgbouncer", "pgbouncer", how="`apt-get install pgbouncer`")
