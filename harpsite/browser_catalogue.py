"""The browser's catalogue, at an address that changes with its language and its text."""

from functools import cache
from hashlib import sha256

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import translation
from django.utils.cache import patch_cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog

_A_YEAR = 365 * 24 * 60 * 60


def address() -> str:
    language = translation.get_language()
    return f"{reverse('javascript-catalog')}?language={language}&v={_digest(language)}"


@require_safe
@gzip_page
def words(request: HttpRequest) -> HttpResponse:
    asked = request.GET.get("language", "")
    language = asked if asked in dict(settings.LANGUAGES) else translation.get_language()
    response = HttpResponse(_script(language), content_type="text/javascript; charset=utf-8")
    if request.GET.get("v") == _digest(language):
        patch_cache_control(response, public=True, max_age=_A_YEAR, immutable=True)
    return response


@cache
def _digest(language: str) -> str:
    return sha256(_script(language)).hexdigest()[:12]


@cache
def _script(language: str) -> bytes:
    with translation.override(language):
        return JavaScriptCatalog(packages=["harpsite"]).get(HttpRequest()).content
