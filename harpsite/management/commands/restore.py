from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from harpsite.backups import BadBackup, restore
from harpsite.database import database_name
from harpsite.serving.sole_process import with_no_server


class Command(BaseCommand):
    help = "Load a backup into an empty database, of either kind. No server may be using it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: str, file: Path, **options: Any) -> None:
        try:
            with with_no_server():
                rows = restore(file)
        except (BadBackup, OSError) as error:
            raise CommandError(error) from None
        self.stdout.write(f"Restored {rows:,} rows into {database_name()}.")
