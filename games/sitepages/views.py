from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from games.sitepages.models import SitePage


@require_safe
def page(request: HttpRequest, kind: str) -> HttpResponse:
    written = SitePage.objects.filter(kind=kind, language__in=["", get_language()])
    return render(request, f"sitepages/{kind}.html", {"page": written.order_by("language").last()})
