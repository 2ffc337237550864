"""What a start does on PostgreSQL. None of it relies on a session, so PgBouncer may pool them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import connection

_MIGRATION_LOCK = int.from_bytes(b"harp")
_SERVING_LOCK = _MIGRATION_LOCK + 1
_IDLE_LIMIT = "idle_in_transaction_session_timeout"

_database: Any = connection


def connect_directly() -> Any:
    """A connection that is not the pool's. Unlike the pool, it says why it cannot be made."""
    with _database.wrap_database_errors:
        return _database.Database.connect(**_database.get_connection_params())


@contextmanager
def one_machine_at_a_time() -> Iterator[None]:
    if connection.vendor != "postgresql":
        yield
        return
    with connect_directly() as holder, _database.wrap_database_errors:
        holder.execute(f"SET LOCAL {_IDLE_LIMIT} = 0")
        holder.execute("SELECT pg_advisory_xact_lock(%s)", [_MIGRATION_LOCK])
        yield


@contextmanager
def serving_alone() -> Iterator[None]:
    """Raises `BlockingIOError` if another process is."""
    with connect_directly() as holder, _database.wrap_database_errors:
        # The keep-alives free the lock soon if this machine vanishes.
        for setting in (
            f"{_IDLE_LIMIT} = 0",
            "tcp_keepalives_idle = 5",
            "tcp_keepalives_interval = 1",
        ):
            holder.execute(f"SET LOCAL {setting}")
        [is_free] = holder.execute(f"SELECT pg_try_advisory_xact_lock({_SERVING_LOCK})").fetchone()
        if not is_free:
            raise BlockingIOError
        yield


def end_frozen_transactions() -> None:
    """A frozen process's locks would block moves, so this role's idle transactions get a limit.

    It is stored as a default of the role, as PgBouncer refuses settings in a connection's options.
    """
    if connection.vendor != "postgresql":
        return
    with connect_directly() as direct, _database.wrap_database_errors:
        query = f"SELECT current_setting('{_IDLE_LIMIT}'), quote_ident(current_database())"
        limit, name = direct.execute(query).fetchone()
        if limit == "0":
            direct.execute(f"ALTER ROLE SESSION_USER IN DATABASE {name} SET {_IDLE_LIMIT} = '15s'")
