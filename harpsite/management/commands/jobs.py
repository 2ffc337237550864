from argparse import ArgumentParser
from typing import Any
from uuid import UUID

from django.core.management import BaseCommand, CommandError

from games.runtime.jobs.claims import failing
from harpsite.logs import discreet

MOST_LISTED = 100


class Command(BaseCommand):
    help = "List the jobs that keep failing, or drop some."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--drop", type=UUID, nargs="+", metavar="ID", help="as it is listed")

    def handle(self, *args: str, drop: list[UUID] | None, **options: Any) -> None:
        if drop:
            chosen = failing().filter(pk__in=drop)
            if unknown := set(drop) - set(chosen.values_list("pk", flat=True)):
                raise CommandError(f"No failing job has the id {unknown.pop()}. None was dropped.")
            self.stdout.write(f"Jobs dropped: {chosen.delete()[0]}.")
            return
        for job in failing()[:MOST_LISTED]:
            since = f"{job.enqueued_at:%Y-%m-%d %H:%M} UTC"
            self.stdout.write(f"{job.pk}  {job.task_path}, waiting since {since}")
            self.stdout.write(f"    {discreet(job.traceback)[:300]}")
        self.stdout.write(f"Failing jobs: {failing().count()}.")
