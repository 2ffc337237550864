"""Outside programs that some tests drive."""

import os
import shutil

import pytest


def require(*names, how):
    """The path of the first of `names` that is installed, or a skip that says how to get it."""
    for name in names:
        if path := shutil.which(name):
            return path
    pytest.skip(f"{names[-1]} is missing: {how}")


def chromium():
    chosen = os.environ.get("HARP_CHROMIUM", "chromium")
    how = "`apt-get install chromium`, or set HARP_CHROMIUM to a Chrome or Chromium"
    return require(chosen, "chromium-browser", "google-chrome", "chromium", how=how)


def npm():
    return require("npm", how="`apt-get install nodejs npm`")
