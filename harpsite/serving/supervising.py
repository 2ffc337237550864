"""Keeps several processes running. They import this before Django is set up."""

import logging
import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Callable
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

import django

from harpsite import newer_database

logger = logging.getLogger(__name__)

Work = Callable[[], None]
_RESTART_SECONDS = 1


def stop_signal() -> threading.Event:
    """An event that is set when this process is told to stop."""
    stopping = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stopping.set())
    return stopping


def supervise(work: Work, count: int) -> None:
    """Keep `count` processes at `work` until a signal, which is passed on to them.

    If one finds the database newer than its code, so would its replacement, and all are stopped.
    """
    stopping = stop_signal()
    with tempfile.TemporaryDirectory(prefix="harp-metrics-") as metrics_dir:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = metrics_dir
        running = [_start(work) for _ in range(count)]
        while not stopping.is_set():
            wait([worker.sentinel for worker in running], timeout=0.2)
            running = [_replace_if_dead(worker, work, stopping) for worker in running]
        for worker in running:
            worker.terminate()
        for worker in running:
            worker.join()
    if any(worker.exitcode == newer_database.EXIT_STATUS for worker in running):
        sys.exit(newer_database.EXIT_STATUS)


def _start(work: Work) -> BaseProcess:
    worker = multiprocessing.get_context("spawn").Process(target=_run, args=[work])
    worker.start()
    return worker


def _replace_if_dead(worker: BaseProcess, work: Work, stopping: threading.Event) -> BaseProcess:
    from prometheus_client.multiprocess import mark_process_dead

    if (status := worker.exitcode) == newer_database.EXIT_STATUS:
        stopping.set()
    if status is None or stopping.wait(_RESTART_SECONDS):
        return worker
    logger.error("Worker %s ended with status %s, and is replaced.", worker.pid, status)
    mark_process_dead(worker.pid)  # type: ignore[no-untyped-call]
    return _start(work)


def _run(work: Work) -> None:
    threading.Thread(target=_end_with_the_supervisor, daemon=True).start()
    django.setup()
    work()


def _end_with_the_supervisor() -> None:
    if supervisor := multiprocessing.parent_process():
        supervisor.join()
        os.kill(os.getpid(), signal.SIGTERM)
