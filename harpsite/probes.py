"""What a load balancer and Prometheus ask. They call by address, so no host name is checked."""

import os
from collections.abc import Iterator

from django.conf import settings
from django.db import Error as DatabaseError
from django.db.models import Count
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.crypto import constant_time_compare
from django.utils.deprecation import MiddlewareMixin
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, CollectorRegistry, generate_latest
from prometheus_client.metrics_core import GaugeMetricFamily, Metric
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from games.contests.races.models import UNDECIDED, Race
from games.core.deals.pool import stock_levels
from games.runtime.live.hub import hub
from games.runtime.live.sockets import sockets
from harpsite.readiness import database_state


class ProbesMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if request.path == "/healthz":
            return JsonResponse({"status": "ok"})
        if request.path == "/readyz":
            return _readiness()
        if request.path == "/clientz":
            return _as_seen(request)
        if request.path == "/metrics":
            return _metrics() if _may_read_metrics(request) else _no_metrics()
        return None


def _readiness() -> HttpResponse:
    """Redis is reported but not required, as play goes on without it."""
    database = database_state()
    redis = "unused" if hub.relay is None else "ok" if hub.relay.is_up else "away"
    is_ready = database == "ok" and not sockets.is_draining
    parts = {"status": "ok" if is_ready else "unavailable", "database": database, "redis": redis}
    return JsonResponse(parts, status=200 if is_ready else 503)


def _as_seen(request: HttpRequest) -> HttpResponse:
    """How the caller's request arrived, which shows what a proxy did to it."""
    seen = {
        "address": request.META.get("REMOTE_ADDR"),
        "https": request.is_secure(),
        "host": request.headers.get("Host"),
        "forwarded_for": request.headers.get("X-Forwarded-For"),
    }
    return JsonResponse(seen, headers={"Cache-Control": "no-store"})


def _may_read_metrics(request: HttpRequest) -> bool:
    given = request.headers.get("Authorization", "")
    token: str = settings.METRICS_TOKEN
    return bool(token) and constant_time_compare(given, f"Bearer {token}")


def _no_metrics() -> HttpResponse:
    text = "Metrics need HARP_METRICS_TOKEN to be set, and sent as a bearer token.\n"
    return HttpResponse(text, status=404, content_type="text/plain")


def _metrics() -> HttpResponse:
    processes = REGISTRY
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        processes = CollectorRegistry()
        MultiProcessCollector(processes)  # type: ignore[no-untyped-call]
    text = generate_latest(processes) + generate_latest(_SiteFigures())
    return HttpResponse(text, content_type=CONTENT_TYPE_LATEST)


class _SiteFigures(Collector):
    """The same from every process, as they come from the database."""

    def collect(self) -> Iterator[Metric]:
        races = GaugeMetricFamily("harp_races", "Races without a result", labels=["state"])
        pool = GaugeMetricFamily("harp_pooled_deals", "Deals ready", labels=["game", "difficulty"])
        undecided = Race.objects.filter(state__in=UNDECIDED).values_list("state")
        try:
            counts = dict(undecided.annotate(Count("pk")))
            stock = stock_levels()
        except DatabaseError:
            return  # The process's own figures matter most when the database is away.
        for state in UNDECIDED:
            races.add_metric([state], counts.get(state, 0))
        for want, count in stock.items():
            pool.add_metric([want.game, want.difficulty], count)
        yield from (races, pool)
