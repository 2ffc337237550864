from django.urls import path

from games.features.profiles import urls  # noqa: F401 (it registers the converter for usernames)
from games.features.streams import views

urlpatterns = [
    path("players/<username:name>/live", views.stream, {"page": "live"}, name="stream"),
    path("players/<username:name>/overlay", views.stream, {"page": "overlay"}, name="overlay"),
    path(
        "tournaments/<slug:tournament_id>/overlay",
        views.tournament_overlay,
        name="tournament-overlay",
    ),
]
