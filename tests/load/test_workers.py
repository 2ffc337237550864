import os
import signal
import time
from functools import partial
from multiprocessing.context import SpawnProcess
from threading import Thread

import psutil
import pytest

from games.runtime.live import workers
from games.runtime.live.fair_queue import Bounds
from games.runtime.refusals import Refusal

pytestmark = pytest.mark.slow


@pytest.fixture
def worker():
    yield (made := workers.Worker(Bounds(9, 9, 9)))
    if made._process:
        made._process.kill()


@pytest.mark.parametrize("fault", [signal.SIGKILL, signal.SIGSTOP])
def test_a_dead_or_stopped_worker_is_replaced_and_the_caller_answered(worker, fault, caplog):
    os.kill(first := worker.ask(os.getpid), fault)
    assert worker.ask(os.getpid) != first
    assert not psutil.pid_exists(first)
    assert "is replaced" in caplog.text


def test_a_question_that_kills_every_worker_is_refused(worker):
    with pytest.raises(Refusal) as refusal:
        worker.ask(partial(os._exit, 1))
    assert refusal.value.status == 503
    with pytest.raises(ValueError, match="invalid literal"):
        worker.ask(partial(int, "x"))


def test_work_that_nobody_wants_is_cancelled(worker):
    first = worker.ask(os.getpid)
    with pytest.raises(workers.Unwanted):
        worker.ask(partial(time.sleep, 3600), is_wanted=lambda: False)
    assert not psutil.pid_exists(first)


def test_a_stop_ends_a_worker_that_is_just_starting_and_lets_no_other_start(worker, monkeypatch):
    monkeypatch.setattr(workers, "_is_stopping", False)
    stopper, start, started = Thread(target=workers.stop_all), SpawnProcess.start, []

    def start_during_a_stop(process):
        started.append(process)
        stopper.start()
        stopper.join(0.2)
        start(process)

    monkeypatch.setattr(SpawnProcess, "start", start_during_a_stop)
    for _ in range(2):
        with pytest.raises(Refusal):
            worker.ask(partial(time.sleep, 5))
    assert [process.is_alive() for process in started] == [False]
