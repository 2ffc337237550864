"""The manual says what is so."""

import doctest
import re
from pathlib import Path

import pytest

from games import engine, solver
from harpsite.api import api
from harpsite.api_fields import MEANINGS
from tests.ops.interface import facts

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    assert page.name == "README.md" or f"(docs/{page.name})" in PAGES[0].read_text()
    for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_python_examples_run():
    result = doctest.testfile(str(DOCS / "python.md"), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 9) == (0, True)


def test_every_public_name_flag_setting_and_code_is_described():
    manual = "".join(page.read_text() for page in PAGES)
    named = r"^(?:setting|refusal|command(?: \w+(?= --))?) ([\w-]+):"
    words = set(re.findall(named, "\n".join(facts()), re.MULTILINE))
    assert {"serve", "--port", "REDIS_URL", "rate_limited"} < words
    assert sorted(word for word in words if word not in manual) == []
    described = set(re.findall(r"`(\w+)", (DOCS / "python.md").read_text()))
    assert {*engine.__all__, *solver.__all__} - described == set()


def test_every_field_of_the_api_is_described():
    schemas = api.get_openapi_schema()["components"]["schemas"]
    fields = {
        f"{title}.{name}": field
        for title, schema in schemas.items()
        for name, field in schema.get("properties", {}).items()
    }
    assert [name for name, field in fields.items() if not field.get("description")] == []
    assert [name for name in MEANINGS if "." in name and name not in fields] == []
