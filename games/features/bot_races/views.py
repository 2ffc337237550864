from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.core.pages import live_page, page_data
from games.core.terms.values import MAX_TIME_LIMIT
from games.features.bot_races.challenges import challenges_to
from games.features.bot_races.ghosts import find_run


@live_page
def challenge(request: HttpRequest, play_id: str) -> HttpResponse:
    """The link that "Beat my run" gives. It shows no card."""
    run = find_run(play_id)
    context = {
        "run": run,
        "outlasts_a_race": run.time_ms > 1000 * MAX_TIME_LIMIT,
        "rules": run.deal.rules,
        "link": request.build_absolute_uri(request.path),
        "challenges": challenges_to(run),
        "data": {**page_data(request), "run": run.id},
    }
    return render(request, "bots/challenge.html", context)
