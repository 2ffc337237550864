from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from games.core.plays.models import Play
from games.core.plays.services import clear_repeat, set_voided
from games.runtime.admin_site import KeptRowsAdmin


@admin.register(Play)
class PlayAdmin(KeptRowsAdmin):
    """Read-only but for its actions. A secret seed is not shown even here: staff play too."""

    list_display = [
        *("id", "player", "kind", "deal__game", "created_at", "end_reason"),
        *("best_home", "seq", "best_time_ms", "flagged", "voided"),
    ]
    list_filter = ["flagged", "repeats", "voided", "kind", "end_reason"]
    list_select_related = ["player", "deal"]
    search_fields = ["=id", "=room", "=player__id", "player__username", "player__nickname"]
    ordering = ["-created_at"]
    show_full_result_count = False
    actions = ["void", "restore", "clear_flag", "clear_repeat"]
    readonly_fields = [
        *("id", "player", "kind", "deal", "room", "started_at", "ended_at", "end_reason"),
        *("seq", "best_home", "best_down", "best_time_ms", "assisted", "flagged", "voided"),
        "repeats",
    ]
    fields = tuple(readonly_fields)

    def save_model(self, request: HttpRequest, obj: Play, form: object, change: bool) -> None:
        """No field can be edited, and saving the row as it was read would undo newer moves."""

    @admin.action(description="Void the result", permissions=["change"])
    def void(self, request: HttpRequest, plays: QuerySet[Play]) -> None:
        self._set_voided(request, plays, True)

    @admin.action(description="Restore the result", permissions=["change"])
    def restore(self, request: HttpRequest, plays: QuerySet[Play]) -> None:
        self._set_voided(request, plays, False)

    @admin.action(description="Clear the flag", permissions=["change"])
    def clear_flag(self, request: HttpRequest, plays: QuerySet[Play]) -> None:
        self.message_user(request, f"Flags cleared: {plays.update(flagged=False)}.")

    @admin.action(description="Not a repeat: give back first sight", permissions=["change"])
    def clear_repeat(self, request: HttpRequest, plays: QuerySet[Play]) -> None:
        for play in (marked := list(plays.filter(repeats=True))):
            clear_repeat(play)
            self.log_change(request, play, "Not a repeat")
        self.message_user(request, f"Given back: {len(marked)}.")

    def _set_voided(self, request: HttpRequest, plays: QuerySet[Play], voided: bool) -> None:
        done = "Voided" if voided else "Restored"
        for play in plays:
            set_voided(play, voided)
            self.log_change(request, play, done)
        self.message_user(request, f"{done}: {len(plays)}.")
