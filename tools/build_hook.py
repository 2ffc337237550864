"""Compiles the solver's core when the package is built or installed."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from packaging.tags import platform_tags

# Importing it as a module would import the package, whose dependencies are not installed yet.
_building = runpy.run_path(str(Path(__file__).parents[1] / "games" / "solver" / "building.py"))


class CompileCore(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        return [] if _building["system_compiler"]() else ["ziglang>=0.14,<0.16"]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        library = _building["library"]()
        if version != "editable":
            # These are the tags that pip takes here. The core is not audited for `manylinux`.
            platform = next(t for t in platform_tags() if not t.startswith(("many", "musl")))
            build_data["force_include"][str(library)] = f"games/solver/built/{library.name}"
            build_data.update(pure_python=False, tag=f"py3-none-{platform}")
