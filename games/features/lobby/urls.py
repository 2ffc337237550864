from django.urls import path

from games.features.lobby import views

urlpatterns = [
    path("lobby", views.lobby, name="lobby"),
    path("watch", views.watch, name="watch"),
]
