from django.urls import path, register_converter
from django.urls.converters import StringConverter

from games.features.profiles import views


class UsernameConverter(StringConverter):
    regex = r"[^/\x00]+"


register_converter(UsernameConverter, "username")

urlpatterns = [
    path("games", views.own_games, name="own-games"),
    path("people", views.people, name="people"),
    path("players/<username:name>", views.profile, name="profile"),
]
