from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html

from games.features.accounts.logins import password_replaced
from games.players.models import Player, ReservedName
from games.runtime.kept_rows import KeptRowsAdmin

admin.site.register(ReservedName, search_fields=["name"], ordering=["name"])


class PlayerAdmin(KeptRowsAdmin, UserAdmin):  # type: ignore[type-arg]
    """`moderation/admin.py` adds bans to this, and registers it."""

    list_display = ["name", "role", "is_active", "joined_at", "their_plays"]
    list_filter = ["role", "is_active", "is_staff"]
    search_fields = ["=id", "username", "nickname", "email"]
    ordering = ["-joined_at"]
    readonly_fields = ["id", "name", "role", "email", "is_active", "joined_at", "their_plays"]
    fieldsets = [
        (None, {"fields": [*readonly_fields, "password"]}),
        ("Administration", {"fields": ["is_staff", "is_superuser", "groups"]}),
    ]

    def user_change_password(self, request: HttpRequest, id: str, *args: Any) -> HttpResponse:
        response = super().user_change_password(request, id, *args)
        if request.method == "POST":
            password_replaced(request, Player.objects.get(pk=id))
        return response

    @admin.display(description="Plays")
    def their_plays(self, player: Player) -> str:
        plays = reverse("admin:plays_play_changelist")
        return format_html('<a href="{}?q={}">Find</a>', plays, player.id)
