from django.urls import path

from games.features.bot_races import views

urlpatterns = [
    path("plays/<slug:play_id>/challenge", views.challenge, name="challenge"),
]
