from django.urls import path

from games.contests.tournaments import views

_ONE = "tournaments/<slug:tournament_id>"

urlpatterns = [
    path("tournaments", views.tournaments, name="tournaments"),
    path("tournaments.ics", views.site_calendar, name="tournaments-calendar"),
    path("tournaments/new", views.new, name="new-tournament"),
    path(_ONE, views.tournament, name="tournament"),
    path(f"{_ONE}.csv", views.results, name="tournament-csv"),
    path(f"{_ONE}.ics", views.own_calendar, name="tournament-calendar"),
    path(f"{_ONE}/qr.svg", views.qr, name="tournament-qr"),
    path(f"{_ONE}/play", views.play, name="tournament-play"),
    path(f"{_ONE}/projector", views.projector, name="projector"),
    path(f"{_ONE}/rounds/<int:number>", views.one_round, name="tournament-round"),
    path("clubs/<slug:club_id>/calendar.ics", views.club_calendar, name="club-calendar"),
]
