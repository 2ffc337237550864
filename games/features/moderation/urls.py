from django.urls import path

from games.features.moderation import views

urlpatterns = [
    path("players/<str:name>/report", views.report_player, name="report-player"),
    path("plays/<slug:play_id>/report", views.report_play, name="report-play"),
    path("tournaments/<slug:key>/report", views.report_tournament, name="report-tournament"),
    path("clubs/<slug:key>/report", views.report_club, name="report-club"),
]
