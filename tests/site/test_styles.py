"""The site has one scale of spacing, a few breakpoints and three styles of button."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
STYLES = "".join(path.read_text() for path in (ROOT / "games/static/css").glob("*.css"))


def test_spacing_comes_from_the_scale():
    spacings = re.findall(
        r"^ +(?:row-|column-)?(?:gap|padding|margin)[\w-]*:([^;]*);", STYLES, re.M
    )
    assert spacings
    assert [each for each in spacings if re.search(r"(?<!72)rem", each)] == []


def test_layouts_change_only_at_the_breakpoints():
    queries = "".join(re.findall("@media.*", STYLES))
    assert set(re.findall(r"\d+\w+", queries)) == {"30rem", "44rem", "64rem", "110rem"}


def test_a_button_is_primary_ordinary_or_plain():
    assert set(re.findall(r"\.button\.([\w-]+)", STYLES)) == {"primary", "plain"}
