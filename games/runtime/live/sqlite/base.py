"""SQLite has one write lock, and a thread that wants it sleeps and retries, for up to 100 ms at a
time. Under load the thread that stores moves could lose again and again. So this process's threads
queue for the lock here, and that thread goes to the front.
"""

import threading
from collections import deque
from collections.abc import Callable
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

from games.runtime.live.writer import THREAD_NAME

_WRITES = ("INSERT", "UPDATE", "DELETE")


class WriteQueue:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._is_held = False
        self._waiting: deque[threading.Event] = deque()

    def acquire(self, seconds: float, *, urgent: bool) -> None:
        with self._lock:
            if not self._is_held:
                self._is_held = True
                return
            turn = threading.Event()
            self._waiting.insert(0 if urgent else len(self._waiting), turn)
        if not turn.wait(seconds):
            with self._lock:
                if not turn.is_set():
                    self._waiting.remove(turn)
                    raise OperationalError("database is locked")

    def release(self) -> None:
        with self._lock:
            if self._waiting:
                self._waiting.popleft().set()
            else:
                self._is_held = False


_queue = WriteQueue()


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._has_turn = False
        self.execute_wrappers.append(self._queue_for_writes)

    def commit(self) -> None:
        super().commit()  # If this fails, Django goes on to roll back.
        self._end_turn()

    def rollback(self) -> None:
        try:
            super().rollback()
        finally:
            self._end_turn()

    def close(self) -> None:
        try:
            super().close()
        finally:
            if self.connection is None or self.closed_in_transaction:
                self._end_turn()

    def _queue_for_writes(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        begins = sql == "BEGIN IMMEDIATE"
        if self._has_turn or not (begins or sql.startswith(_WRITES)):
            return execute(sql, *rest)
        is_writer = threading.current_thread().name.startswith(THREAD_NAME)
        _queue.acquire(self.settings_dict["OPTIONS"]["timeout"], urgent=is_writer)
        self._has_turn = True
        try:
            return execute(sql, *rest)
        finally:
            if not (begins and self.connection.in_transaction):
                self._end_turn()

    def _end_turn(self) -> None:
        if self._has_turn:
            self._has_turn = False
            _queue.release()
