from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.core.pages import live_page
from games.features.codes.services import path_for
from games.runtime.live.limits import network_of
from games.runtime.refusals import Refusal


@live_page
def go(request: HttpRequest, code: str = "") -> HttpResponse:
    if not (typed := code or request.GET.get("code", "")):
        return render(request, "codes/go.html")
    try:
        return redirect(path_for(typed, network_of(request.META.get("REMOTE_ADDR", ""))))
    except Refusal as refusal:
        context = {"typed": typed[:40], "fault": refusal.message}
        return render(request, "codes/go.html", context, status=refusal.status)
