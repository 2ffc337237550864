from django.urls import path

from games.features.alerts import views

urlpatterns = [
    path("alerts", views.choices, name="alerts"),
    path("alerts/unsubscribe/<str:signed>", views.unsubscribe, name="unsubscribe"),
]
