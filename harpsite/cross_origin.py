"""Lets pages on other sites read what is public in the API."""

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin


class PublicReadsMiddleware(MiddlewareMixin):
    """With the origin `*`, a browser shows a page no answer to a request that had cookies."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if request.method in ("GET", "HEAD") and request.path.startswith("/api/"):
            response["Access-Control-Allow-Origin"] = "*"
        return response
