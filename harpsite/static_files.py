"""Static files, gathered under hashed names and compressed."""

from hashlib import sha256
from pathlib import Path

import rjsmin
from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.files.base import ContentFile, File
from django.core.management import call_command
from django.http import HttpRequest, HttpResponseBase
from whitenoise.middleware import WhiteNoiseFileResponse, WhiteNoiseMiddleware
from whitenoise.storage import CompressedManifestStaticFilesStorage


class StaticFilesMiddleware(WhiteNoiseMiddleware):
    """Sends few headers, as those of a board's ninety files would be a third of its weight."""

    def __call__(self, request: HttpRequest) -> HttpResponseBase:  # type: ignore[override]
        response: HttpResponseBase = super().__call__(request)  # type: ignore[no-untyped-call]
        if isinstance(response, WhiteNoiseFileResponse):
            response["X-Content-Type-Options"] = "nosniff"
            if "immutable" in response.get("Cache-Control", ""):
                del response["ETag"], response["Last-Modified"]  # Nobody will ask if it changed.
        return response


class ModuleStorage(CompressedManifestStaticFilesStorage):
    """Also puts hashed names into `import` statements, so that modules can be cached for good."""

    support_js_module_import_aggregation = True
    # Each pass updates hashes through one level of imports, so this must exceed the longest chain.
    max_post_process_passes = 12

    def _save(self, name: str, content: "File[bytes]") -> str:
        """Minify Harp's modules. Django has by now read their imports from the source."""
        if name.startswith("js/"):
            content = ContentFile(rjsmin.jsmin(b"".join(content.chunks())))
        return str(super()._save(name, content))  # type: ignore[misc]


def collect_if_changed() -> None:
    """Collecting takes seconds, for which a restart would keep every racer waiting."""
    digest = sha256()
    sources = (found for finder in get_finders() for found in finder.list([]))
    for name, storage in sorted(sources, key=lambda found: found[0]):
        digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    stamp = Path(settings.STATIC_ROOT) / "collected"
    if not stamp.exists() or stamp.read_text() != digest.hexdigest():
        call_command("collectstatic", interactive=False, verbosity=0)
        stamp.write_text(digest.hexdigest())
