from allauth.account import urls as allauth
from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import include, path, register_converter
from django.urls.converters import StringConverter
from django.views.i18n import JavaScriptCatalog

from games.lobby import views as lobby
from games.plays import views as plays
from games.profiles import account
from games.profiles import views as profiles
from games.races import views as races
from games.ratings import views as ratings
from games.replays import views as replays
from games.standins import views as standins
from harpsite import views
from harpsite.api import api

# The admin's own login page would get round the throttling of failed logins.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign,no-untyped-call]
admin.site.site_header = admin.site.site_title = "Harp administration"


class UsernameConverter(StringConverter):
    regex = r"[^/\x00]+"


register_converter(UsernameConverter, "username")

# It routes these even when their features are off.
_UNUSED = ("_code", "_verification_sent")
_allauth = [route for route in allauth.urlpatterns if not str(route.name).endswith(_UNUSED)]

urlpatterns = [
    path("", views.home, name="home"),
    path("rules/<slug:game>", views.rules, name="rules"),
    path("play/<slug:game>", plays.new_deal, name="new-deal"),
    path("play/<slug:game>/<str:seed>", plays.practice, name="practice"),
    path("plays/<slug:play_id>", replays.play, name="play"),
    path("plays/<slug:play_id>/replay", replays.play_replay, name="play-replay"),
    path("plays/<slug:play_id>/challenge", standins.challenge, name="challenge"),
    path("races/<slug:race_id>", races.race, name="race"),
    path("races/<slug:race_id>/qr.svg", races.qr_code, name="race-qr"),
    path("races/<slug:race_id>/replay", replays.race_replay, name="race-replay"),
    path("replay", replays.upload, name="upload"),
    path("lobby", lobby.lobby, name="lobby"),
    path("watch", lobby.watch, name="watch"),
    path("", include("games.daily.urls")),
    path("daily/<slug:game>/<day:day>/replay", replays.daily_solution, name="daily-solution"),
    path("ratings/<slug:game>", ratings.leaderboard, name="ratings"),
    path("ratings/<slug:game>.csv", ratings.leaderboard_csv, name="ratings-csv"),
    path("players/<username:name>", profiles.profile, name="profile"),
    path("accounts/", account.account, name="account"),
    path("accounts/signup/", account.SignUp.as_view()),
    path("accounts/password/reset/", account.reset_password),
    path("accounts/tokens/<int:token_id>/revoke/", account.revoke_token, name="revoke-token"),
    path("accounts/records.jsonl", account.records, name="records"),
    path("accounts/bot/", account.declare_bot, name="declare-bot"),
    path("accounts/delete/", account.delete, name="delete-account"),
    path("accounts/", include(_allauth)),
    path("admin/", admin.site.urls),
    path("api/v1/", api.urls),
    path("words.js", JavaScriptCatalog.as_view(packages=["harpsite"]), name="javascript-catalog"),
    path("manifest.webmanifest", views.manifest, name="manifest"),
    path("favicon.ico", views.favicon),
    path("robots.txt", views.robots),
]
