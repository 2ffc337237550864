import os
from datetime import UTC, datetime, timedelta

import pytest
from django.core.cache import cache
from django.utils import timezone
from hypothesis import HealthCheck, settings

from tests.support.client import Client
from tests.support.sites import POSTGRES, SQLITE, Sites

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=20,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

SERVER_FIXTURES = {"sites", "backend", "new_page"}


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped in CI. {report.longrepr[2]}"
    return report


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_backends"):
        on_postgres = pytest.param(POSTGRES, marks=pytest.mark.postgres)
        metafunc.parametrize("backend", [SQLITE, on_postgres])


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    # The tests that ask for more time begin early, so that none is left to run alone at the end.
    items.sort(key=lambda item: not item.get_closest_marker("timeout"))
    for item in items:
        # A group runs in one process, so that the others need not start what it needs.
        if item.get_closest_marker("postgres"):
            if not item.get_closest_marker("xdist_group"):
                item.add_marker(pytest.mark.xdist_group("postgres"))
        elif "new_page" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group(item.path.stem))
        if SERVER_FIXTURES & set(item.fixturenames) or item.get_closest_marker("postgres"):
            item.add_marker("slow")


@pytest.fixture(autouse=True)
def _postgres_needs_its_marker(request):
    Sites.postgres_allowed = bool(request.node.get_closest_marker("postgres"))


@pytest.fixture(scope="session")
def django_db_modify_db_settings():
    """Each process has its own database in memory, so none needs a name of its own."""


@pytest.fixture
def backend():
    return SQLITE


@pytest.fixture(scope="session")
def sites(tmp_path_factory, worker_id):
    own = tmp_path_factory.getbasetemp()
    with Sites(own if worker_id == "master" else own.parent, tmp_path_factory.mktemp) as made:
        yield made


@pytest.fixture
def server(sites, backend):
    """The server of every test that does not need its own. Tests keep apart by being guests."""
    return sites.standing(backend)


@pytest.fixture
def start_server(sites, backend):
    """Starts a server of the test's own: `start_server(*arguments, **environment)`.

    With `beside`, it is one more process of that server's site.
    """
    started = []

    def start(*arguments, beside=None, **variables):
        server = beside.sibling() if beside else sites.make(backend, *arguments, **variables)
        started.append(server.start())
        return started[-1]

    yield start
    for running in started:
        running.stop()


@pytest.fixture
def visitor(request, backend):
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


@pytest.fixture
def account(visitor):
    """Makes clients that have signed up, and hold a login cookie."""
    return lambda name=None, on=None: visitor(on).as_account(name)


@pytest.fixture(autouse=True)
def _fresh_limits():
    cache.clear()


@pytest.fixture
def clock(monkeypatch):
    """Sets the time in this process: `clock(2031, 5, 6, 23, 58)`, or on by `clock(minutes=5)`."""
    moments = [timezone.now()]
    monkeypatch.setattr(timezone, "now", lambda: moments[-1])

    def set_to(*moment, **later):
        moments.append(
            datetime(*moment, tzinfo=UTC) if moment else moments[-1] + timedelta(**later)
        )
        return moments[-1]

    return set_to
