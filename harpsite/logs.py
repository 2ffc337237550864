"""Log lines that hold no secret, whatever a library or a database puts into its errors."""

import logging
import re
import time
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

logger = logging.getLogger(__name__)

_SECRETS = re.compile(
    r"""
      \b[0-9a-f]{32}\b                    # a secret seed
    | (?<=Bearer\ )\S+
    | (?<=/reset/key/)[^/\s]+
    | (?<=/confirm-email/)[^/\s]+
    | (?<=Failing\ row\ contains\ ).*     # it may hold a winning line, or a session
    | (?<=://)[^/\s@]*:[^/\s@]+(?=@)      # the password in an address
    """,
    re.VERBOSE,
)


def discreet(text: str) -> str:
    return _SECRETS.sub("[hidden]", text)


class DiscreetFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return discreet(super().format(record))


class UnknownHostFilter(logging.Filter):
    """Makes Django's traceback one line, which names the variable that an operator can set."""

    def filter(self, record: logging.LogRecord) -> bool:
        record.msg = re.sub(r"\bALLOWED_HOSTS", "HARP_ALLOWED_HOSTS", record.getMessage())
        record.args = record.exc_info = None
        return True


class RequestLogMiddleware:
    """Logs routes and not paths, as the id in a path is the key to its page."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        began = time.monotonic()
        response = self._get_response(request)
        route = f"/{request.resolver_match.route}" if request.resolver_match else "(no route)"
        spent_ms = (time.monotonic() - began) * 1000
        address = request.META.get("REMOTE_ADDR")
        logger.info(
            "%s %s %s %d %.0f ms", address, request.method, route, response.status_code, spent_ms
        )
        return response
