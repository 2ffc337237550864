from django.core.signing import BadSignature
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from games.core.pages import live_page
from games.features.alerts.mail import SIGNER
from games.features.alerts.models import AlertChoices


@live_page
def choices(request: HttpRequest) -> HttpResponse:
    return render(request, "alerts/choices.html")


@csrf_exempt  # A mail program posts here with no cookie. The signed address is the proof.
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def unsubscribe(request: HttpRequest, signed: str) -> HttpResponse:
    """Only a POST acts, as scanners open every link in a mail."""
    try:
        mailed = AlertChoices.objects.filter(player=SIGNER.unsign(signed), by_mail=True)
    except BadSignature:
        raise Http404 from None
    if request.method == "POST":
        mailed.update(by_mail=False)
    return render(request, "alerts/unsubscribe.html", {"is_subscribed": mailed.exists()})
