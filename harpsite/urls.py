from django.urls import include, path

from games.plays import views as plays
from games.races import views as races
from harpsite import views
from harpsite.api import api

urlpatterns = [
    path("", views.home, name="home"),
    path("rules/<slug:game>", views.rules, name="rules"),
    path("play/<slug:game>", plays.new_deal, name="new-deal"),
    path("play/<slug:game>/<str:seed>", plays.practice, name="practice"),
    path("races/<slug:race_id>", races.race, name="race"),
    path("races/<slug:race_id>/qr.svg", races.qr_code, name="race-qr"),
    path("", include("games.replays.urls")),
    path("api/v1/", api.urls),
    path("healthz", views.health, name="health"),
    path("manifest.webmanifest", views.manifest, name="manifest"),
    path("favicon.ico", views.favicon),
    path("robots.txt", views.robots),
]
