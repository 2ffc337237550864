"""The `harpsite` command."""

import os
import sys
from importlib.metadata import version

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import OperationalError, ProgrammingError
from django.db.backends.signals import connection_created
from django.db.migrations.exceptions import MigrationSchemaMissing

from harpsite import newer_database
from harpsite.database import database_name, explain
from harpsite.garbage import collect_garbage_seldom


def main() -> None:
    if sys.argv[1:] in (["--version"], ["version"]):
        print(version("harpsite"))  # Django would give its own.
        return
    collect_garbage_seldom()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "harpsite.settings")
    connection_created.connect(_check_at_first_use)
    try:
        # Django would swallow a fault in the settings, and then not know our commands.
        __import__(os.environ["DJANGO_SETTINGS_MODULE"])
        execute_from_command_line(sys.argv)
    except ImproperlyConfigured as error:
        sys.exit(f"harpsite: {error}")
    except MigrationSchemaMissing as error:
        sys.exit(f"harpsite: No table can be made in {database_name()}: {error.__context__}")
    except (OperationalError, ProgrammingError) as error:
        if "--traceback" in sys.argv:
            raise
        sys.exit(f"harpsite: {explain(error)}")


def _check_at_first_use(**signal: object) -> None:
    """Every command that uses the database is checked, and no other has to reach it."""
    connection_created.disconnect(_check_at_first_use)
    newer_database.refuse_to_start()
