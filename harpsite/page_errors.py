"""A service's refusal, as a page."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django.views.defaults import page_not_found

from games.refusals import NotFound, Refusal


class RefusalPagesMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, NotFound):
            return page_not_found(request, Http404())
        if isinstance(error, Refusal):
            return render(request, "site/refused.html", {"refusal": error}, status=error.status)
        return None
