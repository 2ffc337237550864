from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from harpsite.backups import BadBackup, back_up
from harpsite.data_dir import KEY_FILE
from harpsite.database import database_name


class Command(BaseCommand):
    help = "Write the whole site to one file. The site may be running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="such as harp.jsonl.gz")

    def handle(self, *args: str, file: Path, **options: Any) -> None:
        if file.is_dir():
            raise CommandError(f"{file} is a folder. Name a file, such as harp.jsonl.gz.")
        if file.resolve() in _the_sites_files():
            raise CommandError(f"{file} is part of the site itself. Name another file.")
        try:
            rows = back_up(file)
        except (BadBackup, OSError) as error:
            raise CommandError(error) from None
        self.stdout.write(f"{file} holds {rows:,} rows from {database_name()}.")
        self.stdout.write("It has secrets, so keep it private.")


def _the_sites_files() -> set[Path]:
    files = {Path(f"{database_name()}{ending}") for ending in ("", "-wal", "-shm")}
    return {file.resolve() for file in (*files, settings.DATA_DIR / KEY_FILE)}
