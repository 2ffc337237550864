from http import HTTPStatus
from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html

from games.features.accounts.lifecycle import password_was_reset
from games.players.models import Player, ReservedName
from games.runtime.admin_site import KeptRowsAdmin

admin.site.register(ReservedName, search_fields=["name"], ordering=["name"])


class PlayerAdmin(KeptRowsAdmin, UserAdmin):  # type: ignore[type-arg]
    """`moderation/admin.py` adds bans to this, and registers it."""

    list_display = ["name", "role", "is_active", "joined_at", "their_plays"]
    list_filter = ["role", "is_active", "is_staff"]
    ordering = ["-joined_at"]
    readonly_fields = ["id", "name", "role", "email", "is_active", "joined_at", "their_plays"]
    fieldsets = [
        (None, {"fields": [*readonly_fields, "password"]}),
        ("Administration", {"fields": ["is_staff", "is_superuser", "groups"]}),
    ]

    def get_fieldsets(self, request: HttpRequest, obj: Player | None = None) -> Any:
        return (
            self.fieldsets if _knows_players(request) else [(None, {"fields": self.list_display})]
        )

    def get_search_fields(self, request: HttpRequest) -> list[str]:
        return ["=id", "username", "nickname", *["email"] * _knows_players(request)]

    def user_change_password(self, request: HttpRequest, id: str, *args: Any) -> HttpResponse:
        response = super().user_change_password(request, id, *args)
        if request.method == "POST" and response.status_code == HTTPStatus.FOUND:
            password_was_reset(Player.objects.get(pk=id))
        return response

    @admin.display(description="Plays")
    def their_plays(self, player: Player) -> str:
        plays = reverse("admin:plays_play_changelist")
        return format_html('<a href="{}?q={}">Find</a>', plays, player.id)


def _knows_players(request: HttpRequest) -> bool:
    """Someone who is only a moderator is shown no address."""
    return any(request.user.has_perm(f"players.{verb}_player") for verb in ("view", "change"))
