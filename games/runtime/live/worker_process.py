"""What runs inside a worker process. It must stay free of Django."""

import multiprocessing
import os
import signal
import threading
from ctypes import c_long
from multiprocessing.connection import Connection

NICENESS = 10
BEAT_SECONDS = 0.5


def serve(pipe: Connection, beats: c_long) -> None:
    """Answer each question on the pipe with its result, or with the exception that it raised."""
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_beat_until_the_server_ends, args=[beats], daemon=True).start()
    while True:
        try:
            question = pipe.recv()
        except EOFError:
            return
        try:
            pipe.send((question(), None))
        except Exception as error:
            pipe.send((None, error))


def _beat_until_the_server_ends(beats: c_long) -> None:
    server = multiprocessing.parent_process()
    while server and server.is_alive():
        beats.value += 1
        server.join(BEAT_SECONDS)
    os._exit(0)
