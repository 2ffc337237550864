"""Joins the browser's modules, and its style sheets, so that a page needs only a few files.

The usual bundlers need Node, which a site must not. Harp's modules use only named imports and
exports, and have no cycles, so each becomes a function that is run once. The rest is refused.
A bundle takes the name of the module that it starts from, so pages name the same files either way.
"""

import re
from collections.abc import Iterator, Mapping
from posixpath import dirname, join, normpath, relpath
from urllib.parse import quote

import rjsmin

Sources = Mapping[str, str]
"""The text of each static file, by its name."""

SITE, BOARD = "js/site.js", "js/play/page.js"
"""Many pages share these two, so other bundles import them and leave their modules out."""
_PLAIN_SCRIPTS = ("js/first.js",)
_WITHOUT_SITE = ("js/pages/overlay.js", "js/pages/stream.js", "js/pages/tournament-overlay.js")

_IMPORT = re.compile(r'^import (?:({[^}]*}) from )?"([^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|class|const) (\w+))", re.MULTILINE)
_LAZY_IMPORT = re.compile(r'\bimport\("([^"]+)"\)')
_OTHER_FORMS = re.compile(r"^(import|export)\b.*", re.MULTILINE)


def _beside(name: str, relative: str) -> str:
    return normpath(join(dirname(name), relative))


def _address(name: str, *, within: str) -> str:
    return f'"./{relpath(name, dirname(within))}"'


class _Module:
    def __init__(self, name: str, source: str) -> None:
        self.name = name
        self.imports = [_beside(name, path) for _, path in _IMPORT.findall(source)]
        self.exports = ",".join(exported for _, exported in _EXPORT.findall(source))
        body = _EXPORT.sub(r"\1", _IMPORT.sub(self._take, source))
        if other := _OTHER_FORMS.search(body):
            raise ValueError(f"{name} has a line that cannot be bundled: {other[0]}")
        self._body: str = rjsmin.jsmin(body)
        self.lazy_imports = [_beside(name, path) for path in _LAZY_IMPORT.findall(self._body)]

    def _take(self, line: re.Match[str]) -> str:
        names = re.sub(r"\sas\s", ":", line[1] or "{}")
        return f'const {names} = harpModules["{_beside(self.name, line[2])}"];'

    def code(self, bundle: str) -> str:
        """Two bundles on a page may both hold a module, and the first to run it wins."""
        body = _LAZY_IMPORT.sub(
            lambda call: f"import({_address(_beside(self.name, call[1]), within=bundle)})",
            self._body,
        )
        return f'harpModules["{self.name}"]??=(()=>{{{body}\nreturn{{{self.exports}}}}})();'


class _Modules:
    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._read: dict[str, _Module] = {}

    def __getitem__(self, name: str) -> _Module:
        if name not in self._read:
            self._read[name] = _Module(name, self._sources[name])
        return self._read[name]

    def needed_by(self, entry: str) -> list[str]:
        """In the order in which a browser would run them."""
        order: list[str] = []

        def visit(name: str, importers: tuple[str, ...]) -> None:
            if name in importers:
                raise ValueError(f"{name} imports itself, through {importers[-1]}.")
            if name not in order:
                for each in self[name].imports:
                    visit(each, (*importers, name))
                order.append(name)

        visit(entry, ())
        return order

    def bundle(self, entry: str, *, is_lazy: bool = False) -> str:
        needed = self.needed_by(entry)
        shared = [] if entry in (SITE, *_WITHOUT_SITE) else [SITE]
        if BOARD in needed and entry != BOARD:
            shared.append(BOARD)
        loaded = {name for each in shared for name in self.needed_by(each)} - {entry}
        # A bundle's name holds a hash of those that it names, so a lazy one cannot name its loader.
        lines = [f"import {_address(each, within=entry)};" for each in shared if not is_lazy]
        lines.append("globalThis.harpModules??={};")
        lines += [self[name].code(entry) for name in needed if name not in loaded]
        lines.append(f'export const{{{self[entry].exports}}}=harpModules["{entry}"];')
        return "\n".join(lines)


def bundles(sources: Sources) -> Iterator[tuple[str, str]]:
    """The name and text of every script and style sheet that a page can ask for."""
    modules = _Modules(sources)
    entries = [SITE, BOARD, *(name for name in sources if name.startswith("js/pages/"))]
    used = {name for entry in entries for name in modules.needed_by(entry)}
    lazy = {name for each in used for name in modules[each].lazy_imports}
    yield from ((name, modules.bundle(name, is_lazy=name in lazy)) for name in {*entries, *lazy})
    yield from ((name, rjsmin.jsmin(sources[name])) for name in _PLAIN_SCRIPTS)
    yield from ((name, _sheet(name, sources)) for name in sources if name.startswith("css/"))


def _sheet(name: str, sources: Sources) -> str:
    """A style sheet with the sheets that it imports, and its drawings, written into it."""

    def drawing(found: re.Match[str]) -> str:
        return f'url("data:image/svg+xml,{quote(sources[_beside(name, found[1])], " =:/,")}")'

    text = re.sub(r'url\("([^":]+\.svg)"\)', drawing, sources[name])
    return re.sub(r'@import "([^"]+)";', lambda at: _sheet(_beside(name, at[1]), sources), text)
