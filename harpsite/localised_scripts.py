"""Scripts that are made once for each language, and served at an address that names their text."""

from collections.abc import Callable
from functools import cache
from hashlib import sha256

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.urls import reverse
from django.utils import translation
from django.utils.cache import patch_cache_control, patch_vary_headers
from django.utils.text import compress_string
from django.views.i18n import JavaScriptCatalog

_A_YEAR = 365 * 24 * 60 * 60


class LocalisedScript:
    def __init__(self, route: str, write: Callable[[], bytes]) -> None:
        self._route, self._write = route, write
        self._made = cache(self._make)

    def address(self) -> str:
        language = translation.get_language()
        return f"{reverse(self._route)}?language={language}&v={self._made(language)[0]}"

    def view(self, request: HttpRequest) -> HttpResponse:
        if request.method not in ("GET", "HEAD"):
            return HttpResponseNotAllowed(["GET", "HEAD"])
        asked = request.GET.get("language", "")
        language = asked if asked in dict(settings.LANGUAGES) else translation.get_language()
        digest, plain, zipped = self._made(language)
        response = HttpResponse(plain, content_type="text/javascript; charset=utf-8")
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            response.content, response["Content-Encoding"] = zipped, "gzip"
        patch_vary_headers(response, ["Accept-Encoding"])
        if request.GET.get("v") == digest:
            patch_cache_control(response, public=True, max_age=_A_YEAR, immutable=True)
        else:
            patch_cache_control(response, no_cache=True)
        return response

    def _make(self, language: str) -> tuple[str, bytes, bytes]:
        with translation.override(language):
            script = self._write()
        return sha256(script).hexdigest()[:12], script, compress_string(script)


catalogue = LocalisedScript(
    "javascript-catalog",
    lambda: JavaScriptCatalog(packages=["harpsite"]).get(HttpRequest()).content,
)
