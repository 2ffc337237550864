from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from harpsite.diagnosis import diagnose


class Command(BaseCommand):
    help = "Try the database, Redis, mail, the proxy, a socket and the backups of a running site."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=settings.PORT, help="if it is not public")

    def handle(self, *args: str, port: int, **options: Any) -> None:
        faults = []
        for name, is_sound, found in diagnose(settings.PUBLIC_URL or f"http://127.0.0.1:{port}"):
            self.stdout.write(f"{'ok' if is_sound else 'FAULT':5} {name}: {found}")
            faults += [] if is_sound else [name]
        if faults:
            raise CommandError(f"These need mending: {', '.join(faults)}.")
