"""What the apps' pages in the admin share."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import QuerySet
from django.http import HttpRequest


class KeptRowsAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """For rows that only the site adds or deletes."""

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """A report links to its player, play and decision, so a moderator may look at those."""
        is_moderator = request.user.has_perm("moderation.change_report")
        return is_moderator or super().has_view_permission(request, obj)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False


def forget_in_admin_log(rows: QuerySet[Any]) -> None:
    """The admin's log holds each row as text, which may have a player's name in it."""
    kind, keys = ContentType.objects.get_for_model(rows.model), rows.values_list("pk", flat=True)
    LogEntry.objects.filter(content_type=kind, object_id__in=list(map(str, keys))).delete()
