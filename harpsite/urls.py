from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import path
from django.views.i18n import JavaScriptCatalog

from harpsite import views
from harpsite.api import api
from harpsite.gathering import gather

# The admin's own login page would get round the throttling of failed logins.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign,no-untyped-call]
admin.site.site_header = admin.site.site_title = "Harp administration"

urlpatterns = [
    path("", views.home, name="home"),
    path("rules/<slug:game>", views.rules, name="rules"),
    *(route for routes in gather("urls", "urlpatterns") for route in routes),
    path("admin/", admin.site.urls),
    path("api/v1/", api.urls),
    path("words.js", JavaScriptCatalog.as_view(packages=["harpsite"]), name="javascript-catalog"),
    path("manifest.webmanifest", views.manifest, name="manifest"),
    path("favicon.ico", views.favicon),
    path("robots.txt", views.robots),
]
