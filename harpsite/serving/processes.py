"""Runs one server process, or several that share a listening socket, or some that only run jobs.

Workers import this module before Django is set up, so it must not import models.
"""

import gc
import logging
import os
import socket
import sys
from functools import partial
from importlib import import_module
from typing import NamedTuple, NoReturn

from django.conf import settings

from games.players.cookies import cookie_name
from games.runtime.live import housekeeping, workers
from harpsite.garbage import collect_garbage_seldom
from harpsite.serving.supervising import stop_signal, supervise

SERVERS = ("daphne", "uvicorn")


def usual_server() -> str:
    """On Windows daphne needs `select`, which fails past 512 sockets. Uvicorn has no such limit."""
    return "uvicorn" if sys.platform == "win32" else "daphne"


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
    supervise(partial(_serve, plan), count)


def run_without_serving(count: int) -> None:
    _leave_semaphores_to_python()
    supervise(_work, count)


def _serve(plan: Plan) -> NoReturn:
    settings.ALLOWED_HOSTS, settings.SECRET_KEY = plan.allowed_hosts, plan.secret_key
    settings.SESSION_COOKIE_NAME = cookie_name(plan.secret_key)
    _allow_many_files()
    collect_garbage_seldom()
    server = import_module(f"harpsite.serving.on_{plan.server}")
    from games.runtime.live.sockets import sockets
    from harpsite import background
    from harpsite.application import application

    background.start()
    # Objects loaded so far live as long as the process, so the garbage collector can skip them.
    gc.freeze()
    try:
        server.run(application, plan.listener, sockets.drain)
    finally:
        workers.stop_all()
    # Every accepted move is stored by now. `os._exit` does not wait for background threads, which
    # could otherwise delay the exit.
    logging.shutdown()
    os._exit(0)


def _work() -> None:
    from harpsite import background

    stopping = stop_signal()
    background.start_without_serving()
    stopping.wait()
    housekeeping.stopping.set()
    workers.stop_all()
    logging.shutdown()
    os._exit(0)  # A job that is cut short is run again by another process.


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
