from django.urls import path

from games.contests.practice import views

urlpatterns = [
    path("play/<slug:game>", views.new_deal, name="new-deal"),
    path("play/<slug:game>/<str:seed>", views.practice, name="practice"),
    path("play/<slug:game>/sprints/<slug:key>", views.sprint, name="practice-sprint"),
]
