"""The pages on which an account is made and managed, beyond allauth's own."""

import json
from collections.abc import AsyncIterator
from functools import partial
from typing import Any

from allauth.account import views as allauth
from allauth.account.decorators import reauthentication_required
from allauth.account.internal.flows.reauthentication import did_recently_reauthenticate
from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.db.models import Count, Q
from django.http import (
    HttpRequest,
    HttpResponse,
    HttpResponseBase,
    JsonResponse,
    StreamingHttpResponse,
)
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.decorators import method_decorator
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.chunks import in_chunks
from games.contests.tournaments.listing import orphaned_by
from games.core.plays.models import Play
from games.core.plays.services import record_document
from games.features.accounts import lifecycle, renaming
from games.ids import new_id
from games.players.credentials import issue_token
from games.players.http_auth import account_holder
from games.players.models import Player
from games.players.names import MAX_NAME_LENGTH
from games.players.socket_auth import recheck_sockets
from games.runtime.gathering import gather
from games.runtime.live.limits import Limit
from games.runtime.live.threads import in_heavy_thread
from games.runtime.refusals import Refusal

MOST_TOKENS = 20
_LAST_FORM = "last_token_form"
RENAMES = Limit("renames", 20)
EXPORTS = Limit("downloads-of-your-records", 5)


class SignUp(allauth.SignupView):
    def form_valid(self, form: forms.Form) -> HttpResponse:
        try:
            response: HttpResponse = super().form_valid(form)
        except IntegrityError:
            # Two asked for one name at once, and both passed the form's own check.
            form.add_error("username", gettext("Someone has that name already."))
            response = self.form_invalid(form)
        return response


@method_decorator(login_required, name="dispatch")
class ConfirmAddress(allauth.ConfirmEmailView):
    """Only its account can confirm an address. Otherwise whoever holds a mistyped one could."""

    def get_object(self, queryset: object = None) -> Any:
        confirmation = super().get_object()  # type: ignore[no-untyped-call]
        if confirmation.email_address.user != self.request.user:
            message = gettext("That link is for another account. Log in to that one first.")
            raise Refusal(403, "not_yours", message)
        return confirmation


class TokenForm(forms.Form):
    label = forms.CharField(label=gettext_lazy("What is it for?"), max_length=MAX_NAME_LENGTH)
    once = forms.CharField(widget=forms.HiddenInput, initial=new_id, required=False, max_length=99)


class RenameForm(forms.Form):
    username = forms.CharField(label=gettext_lazy("New name"), max_length=MAX_NAME_LENGTH)


def reset_password(request: HttpRequest) -> HttpResponseBase:
    if not settings.MAIL_IS_SET:
        return render(request, "account/no_mail.html")
    return allauth.password_reset(request)


@login_required
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@reauthentication_required(enabled=lambda request: request.method == "POST")  # type: ignore[untyped-decorator]
def account(request: HttpRequest) -> HttpResponse:
    """A POST makes a token, which this one answer shows."""
    player, token = account_holder(request), None
    form = TokenForm(request.POST if request.method == "POST" else None)
    if form.is_valid() and form.cleaned_data["once"] == request.session.get(_LAST_FORM):
        return redirect(f"{reverse('account')}#tokens")  # A reload has sent the form again.
    if form.is_valid() and player.tokens.count() >= MOST_TOKENS:
        message = gettext("You have %(most)s tokens. Revoke one first.") % {"most": MOST_TOKENS}
        form.add_error("label", message)
    elif form.is_valid():
        request.session[_LAST_FORM] = form.cleaned_data["once"] or None
        token, form = issue_token(player, form.cleaned_data["label"]), TokenForm()
    context = {
        "form": form,
        "gave_password": did_recently_reauthenticate(request),
        "new_token": token,
        "tokens": player.tokens.order_by("created_at"),
        "withheld": _count_withheld(player),
    }
    return render(request, "account/account.html", context)


def _count_withheld(player: Player) -> int:
    """As a filter, this would let the database start from every secret deal on the site."""
    secret = Count("pk", filter=Q(deal__is_secret=True))
    return int(player.plays.filter(seq__gt=0).aggregate(count=secret)["count"])


@login_required
@require_POST
def revoke_token(request: HttpRequest, token_id: int) -> HttpResponse:
    account_holder(request).tokens.filter(pk=token_id).delete()
    recheck_sockets(account_holder(request))
    messages.success(request, gettext("The token is revoked."))
    return redirect("account")


@login_required
@require_safe
def records(request: HttpRequest) -> StreamingHttpResponse:
    """A line for each play with a move. One whose seed is still secret has to wait."""
    player = account_holder(request)
    EXPORTS.spend(player.id)
    plays = player.plays.filter(seq__gt=0, deal__is_secret=False).order_by("created_at")
    ids = list(plays.values_list("pk", flat=True))

    async def lines() -> AsyncIterator[str]:
        for some in in_chunks(ids, 20):
            yield await in_heavy_thread(partial(_record_lines, some), refusable=False)

    headers = {"Content-Disposition": 'attachment; filename="harp-records.jsonl"'}
    return StreamingHttpResponse(lines(), content_type="application/jsonl", headers=headers)


@login_required
@never_cache
@require_safe
def personal_data(request: HttpRequest) -> JsonResponse:
    """Everything that is kept about the account, except its records."""
    player = account_holder(request)
    EXPORTS.spend(player.id)
    parts = (export(player) for export in gather("personal_data", "export"))
    return JsonResponse(
        {name: value for part in parts for name, value in part.items()},
        json_dumps_params={"indent": 1},
        headers={"Content-Disposition": 'attachment; filename="harp-account.json"'},
    )


@login_required
@reauthentication_required
def rename(request: HttpRequest) -> HttpResponse:
    player = account_holder(request)
    form = RenameForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        RENAMES.spend(player.id)
        try:
            renaming.rename(player, form.cleaned_data["username"])
        except ValidationError as fault:
            form.add_error("username", fault)
        except IntegrityError:
            form.add_error("username", gettext("Someone has that name already."))
        else:
            messages.success(request, gettext("Your name is changed."))
            return redirect("account")
    context = {"form": form, "not_until": renaming.next_rename_at(player)}
    return render(request, "account/rename.html", {**context, "days": renaming.INTERVAL.days})


@login_required
@reauthentication_required
def declare_bot(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "account/declare_bot.html")
    lifecycle.declare_bot(account_holder(request))
    messages.success(request, gettext("This account is now labelled as a bot."))
    return redirect("account")


@login_required
@reauthentication_required
def delete(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        cancelled = orphaned_by(account_holder(request))
        return render(request, "account/delete.html", {"cancelled": cancelled})
    lifecycle.delete_account(account_holder(request))
    logout(request)
    messages.success(request, gettext("Your account is deleted."))
    return redirect("home")


def _record_lines(play_ids: list[str]) -> str:
    def described(play: Play) -> dict[str, Any]:
        began = play.started_at.isoformat() if play.started_at else None
        about = {"play": play.id, "kind": play.kind, "end_reason": play.end_reason or None}
        return {**record_document(play), **about, "started_at": began}

    plays = Play.objects.filter(pk__in=play_ids).select_related("deal").order_by("created_at")
    return "".join(f"{json.dumps(described(play))}\n" for play in plays)
