"""Tells a banned player why they are no longer logged in."""

from django.contrib.auth import SESSION_KEY
from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from games.players.credentials import GUEST_KEY
from games.players.http_auth import visitor
from games.players.models import Player, Role

_TOLD = "told_of_ban"


class BanNoticeMiddleware(MiddlewareMixin):
    """The notice takes the place of one page. The login is kept, as the ban may be lifted."""

    def process_view(self, request: HttpRequest, *_: object) -> HttpResponse | None:
        if request.method != "GET" or "text/html" not in request.headers.get("Accept", ""):
            return None
        session = request.session
        try:
            known_as = session.get(GUEST_KEY) or session.get(SESSION_KEY)
            if not known_as or visitor(request):
                session.pop(_TOLD, None)
                return None
            banned = Player.objects.filter(pk=known_as, is_active=False).exclude(role=Role.DELETED)
            if session.get(_TOLD) or not (player := banned.first()):
                return None
        except DatabaseError:
            return None  # The view fails in the same way, and that has its own page.
        session[_TOLD] = True
        return ban_notice(request, player)


def ban_notice(request: HttpRequest, player: Player) -> HttpResponse:
    decision = player.decisions.filter(outcome="ban", undone_at=None).last()
    return render(request, "account/account_inactive.html", {"decision": decision}, status=403)
