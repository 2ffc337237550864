from django.urls import path

from games.core.ratings import views

urlpatterns = [
    path("ratings/<slug:game>", views.leaderboard, name="ratings"),
    path("ratings/<slug:game>.csv", views.leaderboard_csv, name="ratings-csv"),
]
