from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import path
from django.views.generic import RedirectView

from games.engine.rules import MILLIGAN_HARP
from games.runtime.gathering import gather
from harpsite import localised_scripts, offline, views
from harpsite.api import api

# The admin's own login page would get round the throttling of failed logins.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign,no-untyped-call]
admin.site.site_header = admin.site.site_title = "Harp administration"

handler400 = "harpsite.page_errors.bad_request"

# Addresses that people guess, and the pages that they mean.
_GUESSES = {
    "rules": f"/rules/{MILLIGAN_HARP.key}",
    "learn": f"/learn/{MILLIGAN_HARP.key}",
    "strategy": f"/strategy/{MILLIGAN_HARP.key}",
    "play": f"/play/{MILLIGAN_HARP.key}",
    "practice": f"/play/{MILLIGAN_HARP.key}",
    "ratings": f"/ratings/{MILLIGAN_HARP.key}",
    "points": f"/points/{MILLIGAN_HARP.key}/week",
    "points/<slug:game>": "/points/%(game)s/week",
    "players": "/people",
    "leaderboard": "/daily",
    "race": "/lobby",
    "races": "/lobby",
    "replays": "/replay",
    "tournament": "/tournaments",
    "club": "/clubs",
    "login": "/accounts/login/",
    "signup": "/accounts/signup/",
    "account": "/accounts/",
}

urlpatterns = [
    path("", views.home, name="home"),
    path("rules/<slug:game>", views.rules, name="rules"),
    *(route for routes in gather("urls", "urlpatterns") for route in routes),
    path("admin/", admin.site.urls),
    path("api/v1/", api.urls),
    path("language", views.choose_language),
    path("words.js", localised_scripts.catalogue.view, name="javascript-catalog"),
    path("service-worker.js", offline.service_worker.view, name="service-worker"),
    path("manifest.webmanifest", views.manifest, name="manifest"),
    path("favicon.ico", views.favicon),
    path("robots.txt", views.robots),
    *(
        path(guess, RedirectView.as_view(url=to, query_string=True))
        for guess, to in _GUESSES.items()
    ),
]
