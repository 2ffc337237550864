from django.urls import path

from games.sitepages import views
from games.sitepages.models import PageKind

urlpatterns = [path(kind, views.page, {"kind": kind}, name=kind) for kind in PageKind.values]
