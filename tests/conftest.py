import os

import pytest
from hypothesis import settings

from tests.support.client import Client
from tests.support.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped in CI. {report.longrepr[2]}"
    return report


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for every test that does not need its own. Tests keep apart by being guests."""
    running = Server(tmp_path_factory.mktemp("site")).start()
    yield running
    running.stop()
    assert not running.tracebacks()


@pytest.fixture
def start_server(tmp_path):
    """Starts a server of the test's own: `start_server(*arguments, **environment)`."""
    started = []

    def start(*arguments, **variables):
        started.append(Server(tmp_path, *arguments, **variables).start())
        return started[-1]

    yield start
    for running in started:
        running.stop()


@pytest.fixture
def visitor(request):
    """Makes anonymous API clients, of the shared server unless another is given."""
    clients = []

    def make(on=None):
        clients.append(Client(on or request.getfixturevalue("server")))
        return clients[-1]

    yield make
    for client in clients:
        client.close()


@pytest.fixture
def guest(visitor):
    """Makes API clients that are guests."""
    return lambda name=None, on=None: visitor(on).as_guest(name)
