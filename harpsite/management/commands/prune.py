from argparse import ArgumentParser
from datetime import timedelta
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils import timezone

from harpsite.database import database_name
from harpsite.pruning import prune


class Command(BaseCommand):
    help = "Delete abandoned guests, practice and races. The site may be running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--days", type=int, default=90, help="idle for so long (default: 90)")

    def handle(self, *args: str, days: int, **options: Any) -> None:
        if not 1 <= days <= 36_500:
            raise CommandError("--days must be from 1 to 36,500.", returncode=2)
        deleted = prune(timezone.now(), timedelta(days=days))
        self.stdout.write(f"Deleted from {database_name()}:")
        for kind, count in deleted.items():
            self.stdout.write(f"{count:,} {kind}")
