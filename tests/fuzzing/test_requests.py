from collections import Counter

import pytest
import schemathesis

from tests.fuzzing.frames import pester
from tests.fuzzing.pool import fill_pool
from tests.fuzzing.site import FORMS, PAGES, SOCKETS, Site
from tests.support.push import PushService
from tests.support.sites import POSTGRES

ROUNDS = 3

# Hundreds of requests can take minutes on a loaded machine. The limit is only there to end a hang.
pytestmark = pytest.mark.timeout(900)


def test_a_changed_request_is_served_as_asked_or_refused(start_server, visitor, request):
    request.addfinalizer((push := PushService()).__exit__)
    fill_pool(server := start_server(HARP_RATE_LIMITS="off", HARP_PUSH_SERVICES=push.url))
    site = Site(lambda: visitor(server), push=push)
    schema = schemathesis.openapi.from_dict(site.owner.get("/openapi.json"))
    for _ in range(ROUNDS):
        site.send_every_request(schema)

    assert [request for request, count in site.served.items() if not count] == []
    made = {f"POST /{each}" for each in ("guests", "plays", "races", "tournaments", "clubs")}
    deep = {"invalid", "bad_record", "not_found", "not_yours", "not_organiser", "unauthenticated"}
    assert made | deep <= set(+site.mutants), site.mutants
    # A request that was refused has left no race behind.
    assert {race for (race,) in server.sql("SELECT id FROM races_race")} == site.races
    assert not server.tracebacks()


@pytest.mark.postgres
@pytest.mark.parametrize("backend", [POSTGRES])
def test_a_changed_address_form_or_frame_is_answered(server, visitor):
    server.stock_pool("vector-3")  # For the daily.
    site, statuses = Site(visitor), Counter()
    for path in PAGES:
        assert site.owner.http.get(site.address(path), follow_redirects=True).is_success, path
        statuses.update(site.open_changed_page(path) for _ in range(4))
    assert min(statuses[200], statuses[404]) >= 10, statuses
    assert 200 in {site.submit_changed_form(*form) for form in FORMS * 2}
    for path in SOCKETS:
        pester(site.owner.socket(site.address(path)), site.mutator, 30)
    assert not server.tracebacks()
