"""Static files, gathered under hashed names, bundled and compressed."""

from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.files.base import ContentFile
from django.core.files.storage import InMemoryStorage
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

from harpsite import bundling


class BundlingStorage(CompressedManifestStaticFilesStorage):
    """Also puts hashed names into `import` statements, so that bundles can be cached for good."""

    support_js_module_import_aggregation = True

    def post_process(self, paths: dict[str, Any], dry_run: bool = False, **_: Any) -> Iterator[Any]:
        sources = {
            name: Path(storage.path(path)).read_text(encoding="utf-8")
            for name, (storage, path) in paths.items()
            if name.startswith(("js/", "css/")) or name.endswith(".svg")
        }
        served = {name: found for name, found in paths.items() if not name.startswith("js/")}
        made = InMemoryStorage()
        for name, text in bundling.bundles(sources):
            served[name] = made, made.save(name, ContentFile(text.encode()))
        yield from super().post_process(served, dry_run=dry_run)  # type: ignore[no-untyped-call]


def collect_if_changed() -> None:
    """Collecting takes seconds, for which a restart would keep every racer waiting."""
    digest = sha256(Path(bundling.__file__).read_bytes())
    sources = (found for finder in get_finders() for found in finder.list([]))
    for name, storage in sorted(sources, key=lambda found: found[0]):
        digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    stamp = Path(settings.STATIC_ROOT) / "collected"
    if not stamp.exists() or stamp.read_text() != digest.hexdigest():
        call_command("collectstatic", interactive=False, verbosity=0)
        stamp.write_text(digest.hexdigest())
