"""The site's settings, with a throwaway data folder and static files served from the source."""

import atexit
import os
import shutil
import tempfile

os.environ["HARP_DATA_DIR"] = tempfile.mkdtemp(prefix="harp-tests-")
atexit.register(shutil.rmtree, os.environ["HARP_DATA_DIR"], ignore_errors=True)
os.environ["HARP_DAILY_WEEK"] = "fair"  # No test may depend on the day of the week.
for name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL"):
    os.environ.pop(name, None)
if "HARP_TEST_DATABASE_URL" in os.environ:
    os.environ["DATABASE_URL"] = os.environ["HARP_TEST_DATABASE_URL"]

from harpsite.settings import *  # noqa: E402, F403

STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
WHITENOISE_USE_FINDERS = WHITENOISE_AUTOREFRESH = True
if "DATABASE_URL" not in os.environ:
    # The file is thrown away, so no commit has to wait for the disk.
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"  # noqa: F405
