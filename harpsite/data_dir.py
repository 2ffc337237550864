"""The folder that holds a site's own files."""

import secrets
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock

KEY_FILE = "secret-key"


def prepare(path: Path) -> Path:
    folder = path.expanduser().resolve()
    try:
        # Private, as the database in it holds secret seeds.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"The data folder {folder} cannot be made: {error.strerror}. Set HARP_DATA_DIR."
        ) from None
    return folder


def secret_key(folder: Path) -> str:
    """The key that signs logins, made on first use."""
    path = folder / KEY_FILE
    if not path.exists():
        with FileLock(folder / f"{KEY_FILE}.lock"):
            if not path.exists():
                draft = path.with_suffix(".new")
                draft.touch(mode=0o600)
                draft.write_text(secrets.token_urlsafe(50))
                draft.replace(path)
    return path.read_text().strip()
