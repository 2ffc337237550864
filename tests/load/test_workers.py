import os
import signal
import time
from functools import partial

import psutil
import pytest

from games.live import workers
from games.live.fair_queue import Bounds
from games.refusals import Refusal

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
