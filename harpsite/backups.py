"""A whole site as one file that any back end, and any later release, can load.

It is gzipped JSON Lines: a header that names the migrations of its time, then for each table a line
that names it and a list for each row, and last the number of rows. It is loaded at those
migrations, and then brought forward.
"""

import gzip
import json
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from itertools import islice
from pathlib import Path
from typing import IO, Any
from uuid import UUID

from django.apps.registry import Apps
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model
from django.utils import timezone

from games.core.deals.models import Deal
from games.core.plays.contests import CONTESTS
from harpsite.database import NO_SITE, database_name, has_site

FORMAT = 1
# Deals that were waiting at the time of a backup may have been played, and published, since.
LEFT_OUT = {"plays.PooledDeal"}
_ROWS_A_BATCH = 2000
_GZIP_MAGIC = b"\x1f\x8b"


class BadBackup(Exception):
    pass


def back_up(path: Path) -> int:
    """Write the backup, and return its number of rows. The site may be running."""
    # A backup that fails must not cost the one before it.
    draft = path.with_name(f"{path.name}.partial")
    draft.touch(mode=0o600)
    try:
        rows = _write(draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    return rows


def _write(path: Path) -> int:
    rows = 0
    with _one_moment(), gzip.open(path, "wt", encoding="utf-8") as file:
        applied = sorted(MigrationExecutor(connection).loader.applied_migrations)
        if not applied:
            raise BadBackup(NO_SITE.format(database_name()))
        header = {"harp_backup": FORMAT, "migrations": applied, "ends_with_count": True}
        file.write(json.dumps(header) + "\n")
        for model in _tables(_models_at(applied)):
            if model._meta.label not in LEFT_OUT:
                fields = [field.attname for field in model._meta.concrete_fields]
                file.write(json.dumps({"table": model._meta.label, "fields": fields}) + "\n")
                for row in model._base_manager.values_list(*fields).iterator(_ROWS_A_BATCH):
                    file.write(json.dumps(row, default=_as_text) + "\n")
                    rows += 1
        file.write(json.dumps({"rows": rows}) + "\n")
    return rows


def restore(path: Path) -> int:
    """Load a backup into a database that has no player yet, and return its number of rows."""
    applied = _check_whole(path)
    apps = _models_at(applied)
    _start_again_at(applied)
    try:
        with _open(path) as file, transaction.atomic():
            rows = _load(apps, islice(_lines(file), 1, None))
            with connection.cursor() as cursor:
                for statement in connection.ops.sequence_reset_sql(no_style(), _tables(apps)):
                    cursor.execute(statement)
    except (
        TypeError,
        ValueError,
        LookupError,
        ValidationError,
        IntegrityError,
        DataError,
    ) as error:
        raise BadBackup(f"{path} has a faulty row, so nothing was loaded: {error}") from None
    call_command("migrate", interactive=False, verbosity=0)
    # A waiting race's seed may have been published since, so it must never go back to the pool.
    Deal.objects.filter(is_secret=True).update(is_fair=None)
    with transaction.atomic():
        for contest in CONTESTS.values():
            contest.restored(timezone.now())
    return rows


def _open(path: Path) -> IO[str]:
    """Some browsers unpack a file as they download it, so a backup may come either way."""
    with path.open("rb") as file:
        is_packed = file.read(2) == _GZIP_MAGIC
    if is_packed:
        return gzip.open(path, "rt", encoding="utf-8-sig")
    return path.open(encoding="utf-8-sig")


def _lines(file: IO[str]) -> Iterator[Any]:
    return (json.loads(line) for line in file if not line.isspace())


def _check_whole(path: Path) -> list[tuple[str, str]]:
    """Read it to its end before anything is changed."""
    try:
        with _open(path) as file:
            lines = _lines(file)
            header: Any = next(lines, {})
            last = header
            if header["harp_backup"] != FORMAT:
                raise BadBackup(f"{path} is in a newer format. Upgrade Harp first.")
            rows = 0
            for last in lines:
                rows += isinstance(last, list)
        # Backups from 0.1.0 have no count, and are guarded only by gzip's checksum.
        if header.get("ends_with_count") and last != {"rows": rows}:
            raise BadBackup(f"{path} is not a whole backup: it was cut short, or lost some lines.")
        return [(app, name) for app, name in header["migrations"]]
    except UnicodeDecodeError:
        raise BadBackup(f"{path} is not a whole backup: it is neither gzip nor UTF-8.") from None
    except (gzip.BadGzipFile, EOFError, ValueError, KeyError, TypeError, zlib.error):
        raise BadBackup(f"{path} is not a whole backup made by `harpsite backup`.") from None


def _start_again_at(applied: list[tuple[str, str]]) -> None:
    executor = MigrationExecutor(connection)
    if has_site():
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM players_player LIMIT 1")
            if cursor.fetchone():
                raise BadBackup(
                    "This database has players already. Restore into an empty one: "
                    "move the SQLite files away, or make a new PostgreSQL database."
                )
    # If the server ran before the restore, tables exist but hold no players. They are reset.
    if set(executor.loader.applied_migrations) == set(applied):
        call_command("flush", interactive=False, inhibit_post_migrate=True)
    else:
        _drop_tables()
        MigrationExecutor(connection).migrate(_newest(applied))


def _drop_tables() -> None:
    """Migrating backwards would be slower, and some libraries' migrations cannot be reversed."""
    ours = {*connection.introspection.django_table_names(), "django_migrations"}
    with connection.schema_editor() as editor:
        for table in ours & set(connection.introspection.table_names()):
            editor.execute(editor.sql_delete_table % {"table": editor.quote_name(table)})


def _newest(applied: list[tuple[str, str]]) -> list[tuple[str, str | None]]:
    return list(dict(sorted(applied)).items())


def _models_at(applied: list[tuple[str, str]]) -> Apps:
    loader = MigrationExecutor(connection).loader
    if unknown := [key for key in applied if key not in loader.graph.nodes]:
        raise BadBackup(
            f"This data is from a newer Harp, with {'.'.join(unknown[0])}. Upgrade first."
        )
    return loader.project_state(applied).apps


def _tables(apps: Apps) -> list[type[Model]]:
    return list(apps.get_models(include_auto_created=True))


def _load(apps: Apps, lines: Iterable[Any]) -> int:
    rows, batch = 0, list[Model]()
    model: type[Model] = Model

    def flush() -> None:
        if batch:
            model._base_manager.bulk_create(batch)
            batch.clear()

    for line in lines:
        if isinstance(line, dict):
            flush()
            if "table" in line:
                model, fields = apps.get_model(line["table"]), line["fields"]
            continue
        batch.append(model(**dict(zip(fields, line, strict=True))))
        rows += 1
        if len(batch) == _ROWS_A_BATCH:
            flush()
    flush()
    return rows


@contextmanager
def _one_moment() -> Iterator[None]:
    """Every read sees the same moment, and no writer has to wait."""
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with transaction.atomic():
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
                yield
        else:
            cursor.execute("BEGIN DEFERRED")
            try:
                yield
            finally:
                cursor.execute("ROLLBACK")


def _as_text(value: date | UUID) -> str:
    return value.isoformat() if isinstance(value, date) else str(value)
