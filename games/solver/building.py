"""Compiles the C in `core/` into a shared library.

The package's build hook runs this file by its path, so it imports only the standard library.
"""

import os
import platform
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

SOURCES = Path(__file__).with_name("core")
BUILT = Path(__file__).with_name("built")
_SUFFIX = ".dll" if os.name == "nt" else ".so"
_FLAGS = ["-std=c11", "-O3", "-shared", "-fPIC", "-fvisibility=hidden"]


class CannotBuild(ImportError):
    pass


def library() -> Path:
    """The compiled core. Its name holds a hash of the sources, so an edit has it built again.

    It names the system too, as a checkout may be copied to another or shared with a container.
    """
    digest = sha256(b"".join(file.read_bytes() for file in sorted(SOURCES.glob("*.[ch]"))))
    stem = f"core-{sys.platform}-{platform.machine().lower()}"
    path = BUILT / f"{stem}-{digest.hexdigest()[:16]}{_SUFFIX}"
    if not path.exists():
        BUILT.mkdir(exist_ok=True)
        compile_to(path, system_compiler() or _zig())
        for stale in set(BUILT.glob(f"{stem}-*")) - {path}:
            stale.unlink(missing_ok=True)
    return path


def system_compiler() -> list[str] | None:
    """The command of the system's C compiler, if it has one that works."""
    command = shlex.split(os.environ.get("CC") or "cc")
    if not shutil.which(command[0]):
        return None
    # A Mac without its developer tools has a `cc` that only fails, and some systems lack headers.
    trial = subprocess.run([*command, "-E", "-"], input=b"#include <stdio.h>", capture_output=True)
    return command if trial.returncode == 0 else None


def compile_to(path: Path, compiler: Sequence[str], flags: Sequence[str] = ()) -> None:
    """The files are compiled as one, so that the compiler can inline calls between them."""
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        whole, draft = Path(folder, "whole.c"), Path(folder, path.name)
        whole.write_text("".join(f'#include "{c.name}"\n' for c in sorted(SOURCES.glob("*.c"))))
        command = [*compiler, *_FLAGS, *flags, f"-I{SOURCES}", str(whole), "-o", str(draft)]
        done = subprocess.run(command, capture_output=True, text=True)
        if done.returncode:
            raise CannotBuild(f"The solver's core could not be compiled.\n{done.stderr}")
        draft.replace(path)  # Another process sees the whole file or none of it.


def _zig() -> list[str]:
    if not find_spec("ziglang"):
        raise CannotBuild(
            "The solver's core must be compiled, and there is no C compiler. "
            "Install Harp again, or run `make run`: either fetches one."
        )
    # Left to itself, Zig would use instructions that only this processor may have.
    return [sys.executable, "-m", "ziglang", "cc", "-mcpu=baseline", "-s"]
