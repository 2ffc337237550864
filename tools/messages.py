"""Find the translatable messages in the source, with Babel instead of GNU gettext."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.utils.translation.template import templatize

ROOT = Path(__file__).parents[1]
SOURCES = {
    "django": ("games/**/*.py", "harpsite/**/*.py", "templates/**/*.html", "templates/**/*.txt"),
    "djangojs": ("games/static/**/*.js",),
}
FUNCTIONS = {
    name + suffix: DEFAULT_KEYWORDS[name]
    for name in ("gettext", "ngettext", "pgettext", "npgettext")
    for suffix in ("", "_lazy")
} | {"gettext_noop": None, "_": None}


def source_files(domain: str, root: Path = ROOT) -> Iterator[Path]:
    for pattern in SOURCES[domain]:
        yield from sorted(root.glob(pattern))


def find_messages(domain: str, root: Path = ROOT) -> Catalog:
    """Return a catalogue with every message of a domain, and no translations."""
    found = Catalog(domain=domain, project="Harp")
    for path in source_files(domain, root):
        language = "javascript" if path.suffix == ".js" else "python"
        calls = extract(
            language,
            BytesIO(_code_of(path).encode()),
            FUNCTIONS,
            comment_tags=["Translators:"],
            options={"parse_template_string": True},
            strip_comment_tags=True,
        )
        # Line numbers are left out, or every edit to the source would change the catalogues.
        location = (path.relative_to(root).as_posix(), 0)
        for _, message, comments, context in calls:
            found.add(message, locations=[location], auto_comments=comments, context=context)
    return found


def _code_of(path: Path) -> str:
    text = path.read_text(encoding="utf-8")
    if path.suffix in (".py", ".js"):
        return text
    # Django turns a template into Python calls, but keeps indentation that Python would refuse.
    return "\n".join(line.lstrip() for line in templatize(text, origin=str(path)).splitlines())
