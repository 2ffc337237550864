from django.urls import path

from games.bots import views

urlpatterns = [
    path("plays/<slug:play_id>/challenge", views.challenge, name="challenge"),
]
