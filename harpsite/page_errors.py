"""Error pages for a service's refusal and for a database that cannot be reached."""

import logging

from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext
from django.views.defaults import page_not_found

from games.players.http_auth import csrf_advice
from games.runtime.refusals import NotFound, Refusal

logger = logging.getLogger(__name__)

DATABASE_FAULTS = (OperationalError, InterfaceError)


def unavailable(error: Exception) -> Refusal:
    logger.warning("A request could not use the database: %s", error)
    message = gettext("Harp cannot reach its database. Try again in a moment.")
    return Refusal(503, "unavailable", message)


class RefusalPagesMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, NotFound):
            return page_not_found(request, Http404())
        if isinstance(error, Refusal):
            return render(request, "site/refused.html", {"refusal": error}, status=error.status)
        if isinstance(error, DATABASE_FAULTS):
            # The request is left out because looking up its visitor would need the database.
            page = render_to_string("site/refused.html", {"refusal": unavailable(error)})
            return HttpResponse(page, status=503)
        return None


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return render(request, "403_csrf.html", {"advice": csrf_advice(request)}, status=403)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    # The request is left out, as reading its host or its form could fail again.
    return HttpResponse(render_to_string("400.html"), status=400)
