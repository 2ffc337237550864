"""The login cookie. Browsers share cookies between a host's ports, so each site names its own."""

import re
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256

from django.conf import settings
from django.contrib.sessions import middleware
from django.contrib.sessions.exceptions import SessionInterrupted
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

RELEASED_NAME = "sessionid"
"""Release 0.1.0 used Django's usual name. Such a cookie is read, and never written or deleted."""

_RENEWED = "renewed_on"
_KEY = re.compile("[a-z0-9]{32}")


def cookie_name(secret_key: str) -> str:
    return f"harp_{sha256(f'cookie:{secret_key}'.encode()).hexdigest()[:6]}"


def session_key_in(cookies: Mapping[str, str]) -> str | None:
    key = cookies.get(settings.SESSION_COOKIE_NAME) or cookies.get(RELEASED_NAME, "")
    return key if _KEY.fullmatch(key) else None


class SessionMiddleware(middleware.SessionMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        request.session = self.SessionStore(session_key_in(request.COOKIES))

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        """Saving a session renews it, and sends its cookie again, under the present name."""
        session, today = getattr(request, "session", None), timezone.now().date().isoformat()
        if (
            session is not None
            and session.accessed
            and not session.modified
            and response.status_code < 500
        ):
            has_own_cookie = settings.SESSION_COOKIE_NAME in request.COOKIES
            # If it fails, the answer still stands, and the next request tries again.
            with suppress(DatabaseError, SessionInterrupted):
                if session.keys() and not (has_own_cookie and session.get(_RENEWED) == today):
                    session[_RENEWED] = today
                return super().process_response(request, response)
            return response
        return super().process_response(request, response)
