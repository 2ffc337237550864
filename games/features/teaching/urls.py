from django.urls import path

from games.features.teaching import views

urlpatterns = [
    path("learn/<slug:game>", views.guide, name="guide"),
    path("strategy/<slug:game>", views.strategy, name="strategy"),
]
