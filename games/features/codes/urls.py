from django.urls import path

from games.features.codes import views

urlpatterns = [path("go", views.go, name="go"), path("go/<str:code>", views.go)]
