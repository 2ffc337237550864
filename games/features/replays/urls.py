from django.urls import path

from games.contests.daily import urls  # noqa: F401 (it registers the converter for days)
from games.features.replays import views

urlpatterns = [
    path("plays/<slug:play_id>", views.play, name="play"),
    path("plays/<slug:play_id>/replay", views.play_replay, name="play-replay"),
    path("races/<slug:race_id>/replay", views.race_replay, name="race-replay"),
    path("replay", views.upload, name="upload"),
    path("daily/<slug:game>/<day:day>/replay", views.daily_solution, name="daily-solution"),
]
