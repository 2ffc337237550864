"""The login cookie. Browsers share cookies between a host's ports, so each site names its own."""

import re
from collections.abc import Mapping
from hashlib import sha256

from django.conf import settings
from django.contrib.sessions import middleware
from django.http import HttpRequest, HttpResponse

RELEASED_NAME = "sessionid"
"""Release 0.1.0 used Django's usual name. Such a cookie is read, and never written or deleted."""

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
        session = getattr(request, "session", None)
        has_own_cookie = settings.SESSION_COOKIE_NAME in request.COOKIES
        if session is not None and session.accessed and session.session_key and not has_own_cookie:
            session.modified = True  # This makes Django send the cookie under its new name.
        return super().process_response(request, response)
