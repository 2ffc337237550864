"""Keeps the figures that SQLite plans queries by up to date. PostgreSQL does this by itself."""

from datetime import datetime

from django.db import connection

LEAST_ROWS = 10_000
"""Figures from a table while it is small would tell SQLite to scan it once it is large."""


def analyse_large_tables(now: datetime) -> None:
    if connection.vendor != "sqlite":
        return
    with connection.cursor() as cursor:
        # Sampling keeps each table's turn with the write lock to some milliseconds.
        cursor.execute("PRAGMA analysis_limit = 1000")
        for table in connection.introspection.table_names():
            name = connection.ops.quote_name(table)
            cursor.execute(f"SELECT 1 FROM {name} LIMIT 1 OFFSET {LEAST_ROWS}")
            if cursor.fetchone():
                cursor.execute(f"ANALYZE {name}")
