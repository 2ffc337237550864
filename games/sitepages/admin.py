from django.contrib import admin

from games.sitepages.models import Announcement, SitePage

admin.site.register(SitePage, list_display=["kind", "language"])
admin.site.register(Announcement, list_display=["text", "language", "starts_at", "ends_at"])
