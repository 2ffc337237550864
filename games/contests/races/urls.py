from django.urls import path

from games.contests.races import views

urlpatterns = [
    path("races/<slug:race_id>", views.race, name="race"),
    path("races/<slug:race_id>/qr.svg", views.qr, name="race-qr"),
]
