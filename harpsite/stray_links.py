"""Finds the page that a link meant, when a chat program has taken punctuation for part of it."""

from collections.abc import Iterator
from urllib.parse import quote, unquote

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import is_valid_path
from django.utils.deprecation import MiddlewareMixin
from django.utils.encoding import escape_uri_path

LONGEST_ENDING = 12


class StrayEndingsMiddleware(MiddlewareMixin):
    """It acts only on a 404, as a username can really end in a full stop."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        is_page = request.method in ("GET", "HEAD") and not request.path.startswith("/api/")
        if response.status_code != 404 or not is_page:
            return response
        path, query = request.path, unquote(request.META.get("QUERY_STRING", ""))
        if (shorter := list(_shortened(query))) and is_valid_path(path):
            query = shorter[-1]
        elif not (path := next(filter(is_valid_path, _shortened(path)), "")):
            return response
        return HttpResponseRedirect(escape_uri_path(path) + (query and f"?{quote(query, '=&+')}"))


def _shortened(text: str) -> Iterator[str]:
    """The text with one more of its last characters gone, until it ends in a letter or a digit."""
    for _ in range(LONGEST_ENDING):
        if not text or text[-1].isalnum():
            return
        yield (text := text[:-1])
