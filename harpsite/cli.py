"""The `harpsite` command."""

import gc
import os
import sys
from importlib.metadata import version

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import OperationalError, ProgrammingError

from harpsite.database import explain


def main() -> None:
    if sys.argv[1:] in (["--version"], ["version"]):
        print(version("harpsite"))  # Django would give its own.
        return
    gc.set_threshold(20_000, 20, 20)  # Starting makes many objects, and little garbage.
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "harpsite.settings")
    try:
        # Django would swallow a fault in the settings, and then not know our commands.
        __import__(os.environ["DJANGO_SETTINGS_MODULE"])
        execute_from_command_line(sys.argv)
    except ImproperlyConfigured as error:
        sys.exit(f"harpsite: {error}")
    except (OperationalError, ProgrammingError) as error:
        if "--traceback" in sys.argv:
            raise
        sys.exit(f"harpsite: {explain(error)}")
