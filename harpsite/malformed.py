"""Refuses requests that no view could handle, so that no view has to check for them."""

from django.core.exceptions import BadRequest, TooManyFieldsSent, TooManyFilesSent
from django.http import Http404, HttpRequest, QueryDict
from django.utils.deprecation import MiddlewareMixin

MOST_IN_PARTS = 32 * 1024
"""No page sends a form in parts, and their headers are dear to parse."""
UNREADABLE_HEADER = (ValueError, LookupError, TypeError)
"""What Python's parser of a header's parameters can raise."""
_UNREADABLE_FORM = (*UNREADABLE_HEADER, TooManyFieldsSent, TooManyFilesSent)
"""Each part of a form has headers of its own."""


class MalformedRequestsMiddleware(MiddlewareMixin):
    """PostgreSQL fails on any text with a NUL in it, even in a search."""

    def process_request(self, request: HttpRequest) -> None:
        request.get_host()  # It raises for an unknown host, which every page would need to name.
        # A caller can name any of Python's codecs as the charset, and some do not decode to text.
        request.encoding = "utf-8"
        if "\0" in request.path:
            raise Http404
        # The API reads bodies itself, whatever they claim to be.
        is_form = request.method == "POST" and not request.path.startswith("/api/")
        if (
            is_form
            and request.content_type == "multipart/form-data"
            and len(request.body) > MOST_IN_PARTS
        ):
            raise BadRequest
        try:
            if _has_nul(request.GET) or (is_form and _has_nul(request.POST)):
                raise BadRequest
        except _UNREADABLE_FORM:
            raise BadRequest from None


def _has_nul(fields: QueryDict) -> bool:
    return any("\0" in text for name, values in fields.lists() for text in (name, *values))
