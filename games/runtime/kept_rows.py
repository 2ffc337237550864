from django.contrib import admin
from django.http import HttpRequest


class KeptRowsAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """For rows that only the site adds or deletes."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False
