from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.admin.helpers import ActionForm
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from games.core.plays.scores import clock_text
from games.features.accounts.admin import PlayerAdmin
from games.features.moderation import services
from games.features.moderation.models import LONGEST_NOTE, Decision, Outcome, Report
from games.players.http_auth import account_holder
from games.players.models import Player
from games.runtime.admin_site import KeptRowsAdmin


class DecisionForm(forms.ModelForm):  # type: ignore[type-arg]
    outcome = forms.ChoiceField(choices=Outcome, widget=forms.RadioSelect)
    explanation = forms.CharField(
        max_length=LONGEST_NOTE,
        required=False,
        widget=forms.Textarea({"rows": 3}),
        help_text="The player reads this, unless the report is dismissed.",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        needs = {Outcome.VOID: self.instance.play, Outcome.UNNAME: self.instance.page}
        if field := self.fields.get("outcome"):
            field.widget.choices = [(o.value, o.label) for o in Outcome if needs.get(o, True)]

    def clean(self) -> None:
        outcome, report = self.cleaned_data.get("outcome"), self.instance
        if report.decision_id:
            raise forms.ValidationError("This report has been decided. Undo that in the log first.")
        if outcome == Outcome.VOID and not report.play:
            self.add_error("outcome", "This report names no result.")
        if outcome == Outcome.UNNAME and not report.page:
            self.add_error("outcome", "This report names no tournament or club.")
        if outcome == Outcome.BAN and report.player.is_staff:
            self.add_error("outcome", "Take away this player's staff status first.")
        if outcome != Outcome.DISMISS and not self.cleaned_data.get("explanation"):
            self.add_error("explanation", "Tell the player why.")


class Waiting(admin.SimpleListFilter):
    """The list is the queue unless the moderator asks for what has been decided."""

    title, parameter_name = "state", "decided"

    def lookups(self, request: HttpRequest, model_admin: object) -> list[tuple[str, str]]:
        return [("yes", "Decided")]

    def choices(self, changelist: Any) -> Any:
        waiting, *others = super().choices(changelist)
        return [{**waiting, "display": "Waiting"}, *others]

    def queryset(self, request: HttpRequest, reports: QuerySet[Report]) -> QuerySet[Report]:
        return reports.filter(decision__isnull=self.value() != "yes")


@admin.register(Report)
class ReportAdmin(KeptRowsAdmin):
    form = DecisionForm
    list_display = ["__str__", "note", "reporter", "created_at"]
    list_filter = [Waiting, "reason"]
    list_select_related = ["player", "reporter"]
    ordering = ["created_at"]
    readonly_fields = ["player", "reason", "note", "reporter", "result", "history", "decision"]
    fieldsets = [
        ("Evidence", {"fields": tuple(readonly_fields)}),
        ("Decision", {"fields": ["outcome", "explanation"]}),
    ]

    def get_fieldsets(self, request: HttpRequest, obj: Report | None = None) -> Any:
        return self.fieldsets if self.has_change_permission(request) else self.fieldsets[:1]

    @admin.display(description="About")
    def result(self, report: Report) -> str:
        if page := report.page:
            link = page.get_absolute_url()
            return format_html('<a href="{}">{}</a><br>{}', link, page, page.description)
        if not (play := report.play):
            return "The player alone."
        marks = [
            mark for mark in ("flagged", "voided", "assisted", "repeats") if getattr(play, mark)
        ]
        facts = f"{play.best_home} home in {clock_text(play.best_time_ms)}, {play.seq} moves"
        text = ", ".join([play.category.title, play.kind, facts, *marks])
        return format_html('{} <a href="{}">Watch it</a>', text, play.get_absolute_url())

    @admin.display(description="The player's history")
    def history(self, report: Report) -> str:
        player, plays = report.player, reverse("admin:plays_play_changelist")
        earlier = player.decisions.filter(undone_at=None).order_by("-pk")[:10]
        return format_html(
            'Joined {}. Reported by {} in all. <a href="{}?q={}">Plays</a>: {} flagged.{}',
            *(player.joined_at.date(), player.reports.values("reporter").distinct().count()),
            *(plays, player.id, player.plays.filter(flagged=True).count()),
            format_html_join(
                "",
                "<br>{}, {}: {}",
                ((d.made_at.date(), d.outcome, d.explanation) for d in earlier),
            ),
        )

    def save_model(self, request: HttpRequest, obj: Report, form: Any, change: bool) -> None:
        outcome, explanation = form.cleaned_data["outcome"], form.cleaned_data["explanation"]
        services.decide(obj, account_holder(request), Outcome(outcome), explanation)


@admin.register(Decision)
class DecisionAdmin(KeptRowsAdmin):
    list_display = ["made_at", "outcome", "player", "explanation", "moderator", "undone_at"]
    list_filter = ["outcome"]
    list_select_related = ["player", "moderator"]
    search_fields = ["=player__id", "player__username", "former_name"]
    ordering = ["-pk"]
    actions = ["undo"]
    readonly_fields = [field.name for field in Decision._meta.fields]

    def save_model(self, request: HttpRequest, obj: Decision, form: Any, change: bool) -> None:
        """The log cannot be edited."""

    @admin.action(description="Undo", permissions=["change"])
    def undo(self, request: HttpRequest, decisions: QuerySet[Decision]) -> None:
        undone = sum(services.undo(each, account_holder(request)) for each in decisions)
        self.message_user(request, f"Undone: {undone}.")


class BanForm(ActionForm):
    reason = forms.CharField(label="Why, for a ban", max_length=LONGEST_NOTE, required=False)


@admin.register(Player)
class BanningPlayerAdmin(PlayerAdmin):
    action_form = BanForm
    actions = ["ban", "lift_ban"]

    @admin.action(
        description="Ban: log out, and take off open leaderboards", permissions=["change"]
    )
    def ban(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        moderator, reason = account_holder(request), request.POST.get("reason", "").strip()
        if not reason:
            self.message_user(request, "Nobody was banned. Tell the player why.", "error")
            return
        if moderator in players:
            self.message_user(request, "You cannot ban yourself.", "warning")
        for player in players.exclude(pk=moderator.pk):
            services.ban(player, moderator, reason)
            self._note(request, player, "Banned")

    @admin.action(description="Lift the ban", permissions=["change"])
    def lift_ban(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        for player in players:
            services.lift_ban(player, account_holder(request))
            self._note(request, player, "Lifted the ban")

    def _note(self, request: HttpRequest, player: Player, done: str) -> None:
        self.log_change(request, player, done)
        self.message_user(request, f"{done}: {player}.")
