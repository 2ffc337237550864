"""Runs one server process, or supervises several that share a listening socket.

Workers import this module before Django is set up, so it must not import models.
"""

import gc
import logging
import multiprocessing
import os
import signal
import socket
import tempfile
import threading
from importlib import import_module
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from typing import NamedTuple, NoReturn

import django
from django.conf import settings

from games.live import workers
from games.players.cookies import cookie_name

logger = logging.getLogger(__name__)

SERVERS = ("daphne", "uvicorn")
_RESTART_SECONDS = 1


class Plan(NamedTuple):
    """The arguments that each server process is started with."""

    server: str
    listener: socket.socket
    allowed_hosts: list[str]
    secret_key: str


def run(plan: Plan, count: int) -> None:
    _leave_semaphores_to_python()
    if count == 1:
        _serve(plan)
    _supervise(plan, count)


def _serve(plan: Plan) -> NoReturn:
    settings.ALLOWED_HOSTS, settings.SECRET_KEY = plan.allowed_hosts, plan.secret_key
    settings.SESSION_COOKIE_NAME = cookie_name(plan.secret_key)
    _allow_many_files()
    server = import_module(f"harpsite.serving.on_{plan.server}")
    from games.live.sockets import sockets
    from harpsite.asgi import application

    # Objects loaded so far live as long as the process, so the garbage collector can skip them.
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
    try:
        server.run(application, plan.listener, sockets.drain)
    finally:
        workers.stop_all()
    # Every accepted move is stored by now. `os._exit` does not wait for background threads, which
    # could otherwise delay the exit.
    logging.shutdown()
    os._exit(0)


def _supervise(plan: Plan, count: int) -> None:
    """Keep `count` workers running until a signal, which is passed on to them."""
    stopping = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stopping.set())
    with tempfile.TemporaryDirectory(prefix="harp-metrics-") as metrics_dir:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = metrics_dir
        running = [_start(plan) for _ in range(count)]
        while not stopping.is_set():
            wait([worker.sentinel for worker in running], timeout=0.2)
            running = [_replace_if_dead(worker, plan, stopping) for worker in running]
        for worker in running:
            worker.terminate()
        for worker in running:
            worker.join()


def _start(plan: Plan) -> BaseProcess:
    worker = multiprocessing.get_context("spawn").Process(target=_work, args=[plan])
    worker.start()
    return worker


def _replace_if_dead(worker: BaseProcess, plan: Plan, stopping: threading.Event) -> BaseProcess:
    from prometheus_client.multiprocess import mark_process_dead

    if worker.is_alive() or stopping.wait(_RESTART_SECONDS):
        return worker
    logger.error("Worker %s ended with status %s, and is replaced.", worker.pid, worker.exitcode)
    mark_process_dead(worker.pid)  # type: ignore[no-untyped-call]
    return _start(plan)


def _work(plan: Plan) -> None:
    threading.Thread(target=_end_with_the_supervisor, daemon=True).start()
    django.setup()
    _serve(plan)


def _end_with_the_supervisor() -> None:
    if supervisor := multiprocessing.parent_process():
        supervisor.join()
        os.kill(os.getpid(), signal.SIGTERM)


def _leave_semaphores_to_python() -> None:
    """Silence the warning of multiprocessing's resource tracker about leaked semaphores.

    The server exits without freeing its workers' semaphores, and the tracker frees them afterwards.
    """
    filters = [os.environ.get("PYTHONWARNINGS"), "ignore:resource_tracker"]
    os.environ["PYTHONWARNINGS"] = ",".join(filter(None, filters))


def _allow_many_files() -> None:
    """Raise the limit on open files, as the usual 1,024 would also limit the connections."""
    if os.name == "posix":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_000 if hard == resource.RLIM_INFINITY else hard
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
