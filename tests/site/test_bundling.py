import json
import subprocess

import pytest

from harpsite.bundling import BOARD, SITE, bundles

SOURCES = {
    SITE: 'import { count } from "./ui/count.js";\ncount("site");',
    BOARD: "export const board = 1;",
    "js/first.js": "",
    "js/ui/count.js": "export const calls = [];\nexport function count(who) { calls.push(who); }",
    "js/ui/late.js": 'import { count } from "./count.js";\nexport const f = () => count("late");',
    "js/ui/load.js": 'export const load = () => import("./late.js");',
    "js/pages/a.js": """import {
  calls as made,
  count,
} from "../ui/count.js";
import { load } from "../ui/load.js";
count("page");
load().then(({ f }) => f() ?? console.log(JSON.stringify(made)));""",
}


def test_bundles_share_each_module_and_run_in_order(tmp_path):
    (tmp_path / "package.json").write_text('{"type": "module"}')
    for name, text in bundles(SOURCES):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert not (tmp_path / "js/ui/count.js").exists()
    said = subprocess.check_output(["node", tmp_path / "js/pages/a.js"])
    assert json.loads(said) == ["site", "page", "late"]


@pytest.mark.parametrize(
    "line",
    [
        "export let a;",
        "export default 1;",
        'import * as all from "./ui/count.js";',
        'import { a } from "./site.js";',
    ],
)
def test_what_would_change_its_meaning_is_refused(line):
    with pytest.raises(ValueError, match=SITE):
        dict(bundles(SOURCES | {SITE: line}))


def test_a_sheet_holds_its_imports_and_drawings():
    sheets = {
        "css/a.css": '@import "b.css";a{}',
        "css/b.css": 'b{x:url("../c.svg")}',
        "c.svg": "<#>",
    }
    made = dict(bundles(SOURCES | sheets))
    assert made["css/a.css"] == 'b{x:url("data:image/svg+xml,%3C%23%3E")}a{}'
