import os
import shutil
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from django.core.cache import cache
from django.db import connection
from django.utils import timezone
from hypothesis import HealthCheck, settings

from tests.support.client import Client
from tests.support.in_process import InProcessSite, running_loop
from tests.support.sites import POSTGRES, SQLITE, Sites, migrated_sqlite

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=20,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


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


def uses_a_server(item):
    names = set(item.fixturenames)
    return "sites" in names or ("backend" in names and "in_process" not in names)


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    for item in items:
        # A group runs in one process, so that the others need not start what it needs.
        if item.get_closest_marker("postgres"):
            if not item.get_closest_marker("xdist_group"):
                item.add_marker(pytest.mark.xdist_group("postgres"))
        elif "new_page" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group(item.path.stem))
        if uses_a_server(item) or item.get_closest_marker("postgres"):
            item.add_marker("slow")
    yield
    # The longest tests go first and the quick ones last, so that the processes end together.
    items.sort(key=lambda item: [not item.get_closest_marker(name) for name in ("timeout", "slow")])


@pytest.fixture(autouse=True)
def _postgres_needs_its_marker(request):
    Sites.postgres_allowed = bool(request.node.get_closest_marker("postgres"))


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory, worker_id):
    """A folder that every process of the test run can see."""
    own = tmp_path_factory.getbasetemp()
    return own if worker_id == "master" else own.parent


@pytest.fixture(scope="session")
def django_db_setup(shared_folder):
    """SQLite is a file, so that threads lock it as in a server. PostgreSQL is given migrated."""
    if connection.vendor == "sqlite":
        shutil.copy(migrated_sqlite(shared_folder), connection.settings_dict["NAME"])


@pytest.fixture
def backend():
    return SQLITE


@pytest.fixture(scope="session")
def sites(shared_folder, tmp_path_factory):
    with Sites(shared_folder, tmp_path_factory.mktemp) as made:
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


@pytest.fixture(scope="session")
def _loop():
    """There is one for all tests, as the site's locks belong to the loop that first awaits them."""
    with running_loop() as loop:
        yield loop


@pytest.fixture
def in_process(_loop, transactional_db, clock, settings, monkeypatch):
    """The site in this process, where no time passes and no chore runs but in `wait`."""
    settings.POOL_SIZE = settings.TOURNAMENT_EVERY = 0
    # A bot that is still playing would otherwise hold back the results of later tests.
    monkeypatch.setattr("games.core.plays.inflight._oldest", {})
    with closing(InProcessSite(_loop, clock)) as site:
        yield site


@pytest.fixture
def visitor(request, backend):
    """Makes anonymous API clients, of the shared server unless another is given.

    In a test that uses `in_process`, they are clients of that.
    """
    clients = []

    def make(on=None):
        if "in_process" in request.fixturenames:
            return request.getfixturevalue("in_process").visitor()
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
