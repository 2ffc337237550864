from allauth.account import urls as allauth
from django.urls import include, path

from games.features.accounts import views

# Allauth routes these even when their features are off.
_UNUSED = ("_code", "_verification_sent")
_allauth = [route for route in allauth.urlpatterns if not str(route.name).endswith(_UNUSED)]

urlpatterns = [
    path("accounts/", views.account, name="account"),
    path("accounts/signup/", views.SignUp.as_view()),
    path("accounts/confirm-email/<str:key>/", views.ConfirmAddress.as_view()),
    path("accounts/password/reset/", views.reset_password),
    path("accounts/tokens/<int:token_id>/revoke/", views.revoke_token, name="revoke-token"),
    path("accounts/records.jsonl", views.records, name="records"),
    path("accounts/data.json", views.personal_data, name="personal-data"),
    path("accounts/name/", views.rename, name="rename"),
    path("accounts/bot/", views.declare_bot, name="declare-bot"),
    path("accounts/delete/", views.delete, name="delete-account"),
    path("accounts/", include(_allauth)),
]
