from django.urls import path

from games.features.previews import views

urlpatterns = [
    path("races/<slug:race_id>/preview.png", views.of_race, name="race-preview"),
    path("plays/<slug:play_id>/preview.png", views.of_play, name="play-preview"),
]
