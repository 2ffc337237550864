from datetime import timedelta
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.utils import timezone
from filelock import FileLock

from harpsite import upkeep
from harpsite.backups import BadBackup, back_up
from harpsite.pruning import prune


class Command(BaseCommand):
    help = "Back up, thin the old backups and prune, unless that has been done today."
    requires_system_checks = ()

    def handle(self, *args: str, **options: Any) -> None:
        now, folder = timezone.now(), settings.BACKUP_DIR
        if not (folder or settings.PRUNE_DAYS):
            raise CommandError("No backups or pruning are set. Give this the server's settings.")
        with FileLock(settings.DATA_DIR / "upkeep.lock"):
            if upkeep.is_done(now.date()):
                self.stdout.write("It has been done today. `harpsite backup` makes another backup.")
                return
            if folder:
                try:
                    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                    back_up(upkeep.backup_of(now.date(), folder))
                except (BadBackup, OSError) as error:
                    raise CommandError(error) from None
                days = upkeep.days_backed_up(folder)
                for day in set(days) - upkeep.worth_keeping(days):
                    upkeep.backup_of(day, folder).unlink()
            if settings.PRUNE_DAYS:
                prune(now, timedelta(days=settings.PRUNE_DAYS))
            upkeep.stamp().write_text(str(now.date()))
