"""The thread that stores moves. It puts many sockets' writes into one commit."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

from django.db import connection

THREAD_NAME = "writer"

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


class BatchWriter(Generic[_Item, _Result]):
    """Gathers the items that arrive during one commit into the next.

    A single item waits for nothing; under load, the cost of a commit is shared by all.
    """

    def __init__(self, commit: Callable[[list[_Item]], list[_Result]]) -> None:
        """`commit` stores its items in one transaction and returns a result for each."""
        self._commit = commit
        self.failed_at: float | None = None
        """When the latest batch failed, by `time.monotonic`, or None if it was stored."""
        self._waiting: list[tuple[_Item, asyncio.Future[_Result]]] = []
        self._draining: asyncio.Task[None] | None = None
        self._thread = ThreadPoolExecutor(1, THREAD_NAME)

    def write(self, item: _Item) -> asyncio.Future[_Result]:
        """The item's result, once it is committed."""
        result: asyncio.Future[_Result] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, result))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return result

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                items, loop = [item for item, _ in batch], asyncio.get_running_loop()
                results = await loop.run_in_executor(self._thread, self._run, items)
            except Exception as error:
                self.failed_at = time.monotonic()
                for _, future in batch:
                    if not future.done():
                        future.set_exception(error)
            else:
                self.failed_at = None
                for (_, future), result in zip(batch, results, strict=True):
                    if not future.done():
                        future.set_result(result)

    def _run(self, items: list[_Item]) -> list[_Result]:
        # The thread keeps its connection between batches, unless that may be what failed.
        try:
            return self._commit(items)
        except Exception:
            connection.close()
            raise
