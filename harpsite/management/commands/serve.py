from argparse import ArgumentParser
from importlib.util import find_spec
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import OperationalError, connections
from filelock import FileLock

from games.live import workers
from harpsite import servers
from harpsite.static_files import collect_if_changed


class Command(BaseCommand):
    help = "Bring the database up to date, then serve pages, static files and sockets."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other devices in")
        parser.add_argument("--port", type=int, default=8000, help="0 picks a free one")
        parser.add_argument("--server", choices=servers.SERVERS, default="daphne")
        parser.add_argument("--workers", type=int, default=1, help="the number of processes")

    def handle(self, *args: str, host: str, port: int, server: str, **options: Any) -> None:
        if options["workers"] != 1:
            raise CommandError("--workers must be 1: broadcasts reach only their own process.")
        if not find_spec(server):
            raise CommandError(f"--server {server} needs Harp's `{server}` extra to be installed.")
        try:
            listener = servers.listen(host, port)
        except (OSError, OverflowError) as error:
            raise CommandError(f"Cannot listen on {host}:{port}: {error}") from None

        self._prepare()
        names = servers.names_for(host)
        settings.ALLOWED_HOSTS += names
        self.stdout.write(f"Harp is at http://{names[0]}:{listener.getsockname()[1]}/")
        self.stdout.write(f"Its data is in {settings.DATA_DIR}. Ctrl-C stops it.")
        self.stdout.flush()
        try:
            servers.SERVERS[server](listener)
        finally:
            workers.stop_all()

    def _prepare(self) -> None:
        with FileLock(settings.DATA_DIR / "start.lock"):
            try:
                call_command("migrate", interactive=False, verbosity=0)
            except OperationalError as error:
                raise CommandError(f"The database cannot be used: {error}") from None
            collect_if_changed()
        connections.close_all()
