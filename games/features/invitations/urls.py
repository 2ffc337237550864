from django.urls import path

from games.features.invitations import views

urlpatterns = [path("players/<str:name>/invite", views.invite, name="invite")]
