from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.core.pages import live_page, page_data
from games.players.finding import find_other_account
from games.players.http_auth import account_holder


@login_required
@live_page
def invite(request: HttpRequest, name: str) -> HttpResponse:
    player = find_other_account(account_holder(request), name)
    data = {**page_data(request), "to": player.username}
    return render(request, "people/invite.html", {"player": player, "data": data})
