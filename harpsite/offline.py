"""The service worker, with the pages that it shows when the site cannot be reached.

They are drawn with no request, so nothing private can get into them.
"""

import json
import re
from collections.abc import Iterator
from html import unescape
from itertools import chain
from pathlib import Path
from typing import Any

from csp.utils import build_policy
from django.conf import settings
from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation

from games.contests.practice.views import deal_data
from games.core.deals.models import Deal
from games.core.deals.practice_seeds import difficulties
from games.core.deals.practice_sprints import public_sprints
from games.core.pages import rules_data
from games.engine import GAMES, Rules
from games.features.teaching.guides import first_game
from games.solver.sprints import SPRINT_GRADES, Sprint
from harpsite.localised_scripts import LocalisedScript
from harpsite.views import rules_context

SPRINTS_A_GRADE = 20
_FILE = re.compile(r'(?:src|href|data-news)="(/(?:static/|words\.js)[^"#]*)')


def _source() -> bytes:
    # The browser's modules are not bundled while debugging, so they cannot be listed.
    pages = {} if settings.DEBUG else dict(_pages())
    files = sorted({unescape(path) for page in pages.values() for path in _FILE.findall(page)})
    kept = {"pages": pages, "files": files, "policy": build_policy()}
    script = Path(str(finders.find("js/service-worker.js"))).read_bytes()
    return b"self.kept = %b;\n%b" % (json.dumps(kept).encode(), script)


service_worker = LocalisedScript("service-worker", _source)


def _pages() -> Iterator[tuple[str, str]]:
    """Each page, by the path that it stands in for, with all that lies under that path."""
    titles = {key: translation.gettext(rules.title) for key, rules in GAMES.items()}
    yield reverse("home"), _draw("site/offline.html", {"data": {"titles": titles}})
    for key, rules in GAMES.items():
        data: dict[str, object] = {"me": None, "rules": rules_data(rules)}
        for name, template, context in (
            ("rules", "site/rules.html", rules_context(rules, data)),
            ("guide", "teaching/guide.html", {"data": {**data, "guide": first_game(rules)}}),
            ("new-deal", "practice/practice.html", {"data": {**data, "stock": _stock(rules)}}),
        ):
            yield reverse(name, args=[key]), _draw(template, {"rules": rules, **context})


def _draw(template: str, context: dict[str, Any]) -> str:
    return render_to_string(template, {"offline": True, "games": GAMES.values(), **context})


def _stock(rules: Rules) -> dict[str, object]:
    """The deals that can be begun offline: every proven seed, and some sprints of each grade."""
    graded = (public_sprints(rules, grade, SPRINTS_A_GRADE) for grade in SPRINT_GRADES)
    return {"seeds": difficulties(rules), "sprints": [*map(_deal_of, chain(*graded))]}


def _deal_of(sprint: Sprint) -> dict[str, Any]:
    """The opening is not replayed here, as the first page after a restart would wait for that."""
    record = sprint.record
    opening = " ".join(map(str, record.moves[: record.opening]))
    deal = Deal(seed=record.seed, opening=opening, par_moves=sprint.par_moves, par_ms=sprint.par_ms)
    return deal_data(deal, sprint.grade, record.seed)
