from django.urls import path

from games.contests.clubs import views

urlpatterns = [
    path("clubs", views.clubs, name="clubs"),
    path("clubs/new", views.edit, name="new-club"),
    path("clubs/<slug:club_id>", views.club, name="club"),
    path("clubs/<slug:club_id>/edit", views.edit, name="edit-club"),
    path("clubs/<slug:club_id>/members", views.members, name="club-members"),
    path("clubs/<slug:club_id>/qr/<slug:key>.svg", views.qr, name="club-qr"),
    path("clubs/<slug:club_id>/league", views.league, name="league"),
    path("clubs/<slug:club_id>/league/<int:number>", views.league, name="league"),
    path("clubs/<slug:club_id>/league/<int:number>.csv", views.league_csv, name="league-csv"),
    path("clubs/<slug:club_id>/daily/<slug:game>", views.daily, name="club-daily"),
]
