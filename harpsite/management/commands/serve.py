import logging
import sys
from argparse import ArgumentParser
from importlib.util import find_spec
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection
from filelock import FileLock

from games.core.deals.refilling import stock_first_deals
from harpsite import postgres
from harpsite.database import database_name, has_site, lacks_migrations
from harpsite.models import SiteKey
from harpsite.serving import caddy, listening, processes
from harpsite.serving.sole_process import refuse_to_share_without_redis
from harpsite.static_files import collect_if_changed

logger = logging.getLogger(__name__)


class Command(BaseCommand):
    help = "Bring the database up to date, then serve pages, static files and sockets."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other devices in")
        parser.add_argument("--port", type=int, default=settings.PORT, help="0 picks a free one")
        parser.add_argument("--server", choices=processes.SERVERS, default=processes.usual_server())
        parser.add_argument("--workers", type=int, default=1, help="processes; several need Redis")

    def handle(
        self, *args: str, host: str, port: int, server: str, workers: int, **options: Any
    ) -> None:
        host = host.strip("[]")
        if workers < 1:
            raise CommandError("--workers must be at least 1.")
        if workers > 1 and not settings.REDIS_URL:
            raise CommandError(
                "Several workers need REDIS_URL. Without Redis, a move would be broadcast only "
                "to the sockets of the process that took it."
            )
        if sys.platform == "win32" and (server == "daphne" or workers > 1):
            raise CommandError(
                "On Windows, daphne and several workers would both stop at 512 sockets. "
                "Leave out --server and --workers."
            )
        if settings.DOMAIN and host not in ("127.0.0.1", "0.0.0.0", "::"):
            raise CommandError(
                "With HARP_DOMAIN, Caddy looks for Harp on 127.0.0.1. Leave out --host."
            )
        if not find_spec(server):
            raise CommandError(f"--server {server} needs Harp's `{server}` extra to be installed.")
        try:
            listener = listening.listen(host, port)
        except (OSError, OverflowError) as error:
            raise CommandError(f"Cannot listen on {host}:{port}: {error}") from None

        refuse_to_share_without_redis()
        names = listening.names_for(host)
        plan = processes.Plan(server, listener, [*settings.ALLOWED_HOSTS, *names], _prepare())
        port = listener.getsockname()[1]
        if settings.DOMAIN:
            try:
                caddy.keep_running(settings.DOMAIN, port, settings.DATA_DIR / "caddy")
            except caddy.CannotStart as error:
                raise CommandError(error) from None
        own = f"http://{names[0]}:{port}/"
        where = f"{settings.PUBLIC_URL}/, by way of {own}" if settings.PUBLIC_URL else own
        self.stdout.write(f"Harp is at {where}")
        self.stdout.write(f"Its games are kept in {database_name()}. Ctrl-C stops it.")
        self.stdout.flush()
        processes.run(plan, workers)


def _prepare() -> str:
    """Make the database and the static files ready, and give the key that the site signs with."""
    with FileLock(settings.DATA_DIR / "start.lock"):
        with postgres.one_machine_at_a_time():
            postgres.end_frozen_transactions()
            if lacks_migrations():
                if has_site():
                    print("Upgrading the database. A large one takes minutes.", file=sys.stderr)
                call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
            stock_first_deals()
            key = _signing_key()
        collect_if_changed()
    connection.close()
    return key


def _signing_key() -> str:
    key: str = settings.SECRET_KEY
    if key == settings.GENERATED_SECRET_KEY:
        return SiteKey.objects.get_or_create(pk=1, defaults={"key": key})[0].key
    if SiteKey.objects.exclude(key=key).exists():
        logger.warning(
            "This site began with a generated key, and HARP_SECRET_KEY is another. Guests from "
            "before are locked out, and logins are ended. Unset it to use the first key again."
        )
    return key
