"""Many sockets' writes, in one commit."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

from django.db import connection

_Job = TypeVar("_Job")
_Result = TypeVar("_Result")
_Other = TypeVar("_Other")


class BatchWriter(Generic[_Job, _Result]):
    """Gathers the jobs that arrive during one commit into the next.

    A lone job waits for nothing; under load, the cost of a commit is shared by all.
    """

    def __init__(self, commit: Callable[[list[_Job]], list[_Result]]) -> None:
        """`commit` stores its jobs in one transaction and returns a result for each."""
        self._commit = commit
        self._waiting: list[tuple[_Job, asyncio.Future[_Result]]] = []
        self._draining: asyncio.Task[None] | None = None
        self._thread = ThreadPoolExecutor(1, "writer")

    def write(self, job: _Job) -> asyncio.Future[_Result]:
        """The job's result, once it is committed."""
        result: asyncio.Future[_Result] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, result))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return result

    def run_next(self, work: Callable[..., _Other], *arguments: object) -> asyncio.Future[_Other]:
        """Run `work` on the writer's thread, ahead of any job that is yet to arrive."""
        return asyncio.get_running_loop().run_in_executor(self._thread, _run, work, *arguments)

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                results = await self.run_next(self._commit, [job for job, _ in batch])
            except Exception as error:
                for _, future in batch:
                    if not future.done():
                        future.set_exception(error)
            else:
                for (_, future), result in zip(batch, results, strict=True):
                    if not future.done():
                        future.set_result(result)


def _run(work: Callable[..., _Other], *arguments: object) -> _Other:
    # The thread keeps its connection from one batch to the next, unless that may be what failed.
    try:
        return work(*arguments)
    except Exception:
        connection.close()
        raise
