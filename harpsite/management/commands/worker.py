from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection

from harpsite.database import NO_SITE, database_name, has_site, lacks_migrations
from harpsite.serving import processes


class Command(BaseCommand):
    help = "Make deals and run jobs for a site that is served elsewhere."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--processes", type=int, default=1, help="one for each spare core")

    def handle(self, *args: str, **options: Any) -> None:
        if options["processes"] < 1:
            raise CommandError("--processes must be at least 1.")
        if not has_site():
            raise CommandError(NO_SITE.format(database_name()))
        if lacks_migrations():
            raise CommandError(
                "The site is of an older release. Start a server first, to upgrade it."
            )
        connection.close()
        self.stdout.write(f"Working for the site in {database_name()}. Ctrl-C stops it.")
        self.stdout.flush()
        processes.run_without_serving(options["processes"])
