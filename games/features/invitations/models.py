from datetime import timedelta

from django.db import models
from django.db.models import Q, QuerySet
from django.utils import timezone

from games.contests.races.models import Race
from games.core.terms.columns import RaceTermsColumns
from games.ids import ID_LENGTH, new_id
from games.players.models import Player

LIFETIME = timedelta(days=1)


class InvitationState(models.TextChoices):
    OPEN = "open"
    ACCEPTED = "accepted"
    DECLINED = "declined"
    CANCELLED = "cancelled"
    EXPIRED = "expired"


class Invitation(RaceTermsColumns):
    """Its sender need not stay connected. Only one at any time has a race before it is accepted."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    sender = models.ForeignKey(
        Player, models.CASCADE, related_name="invitations_sent", db_index=False
    )
    receiver = models.ForeignKey(Player, models.CASCADE, related_name="invitations_received")
    game_key = models.CharField(max_length=32)
    seed = models.CharField(max_length=64, blank=True)
    rated = models.BooleanField(default=False)
    is_quiet = models.BooleanField(default=False)
    state = models.CharField(max_length=16, choices=InvitationState, default=InvitationState.OPEN)
    race = models.ForeignKey(Race, models.CASCADE, null=True, blank=True)
    """Two people who invited each other share one."""
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField()

    class Meta:
        indexes = [
            models.Index(fields=["sender", "receiver", "created_at"], name="invitation_pair"),
            models.Index(fields=["receiver"], condition=Q(state="open"), name="invitation_open"),
            models.Index(
                fields=["expires_at"], condition=Q(state="open"), name="invitation_expiry"
            ),
        ]
        constraints = [
            models.UniqueConstraint(
                "sender", "receiver", condition=Q(state="open"), name="one_open_invitation_a_pair"
            ),
            models.CheckConstraint(
                condition=~Q(state="accepted") | Q(race__isnull=False),
                name="accepted_invitation_has_a_race",
            ),
        ]

    @property
    def game(self) -> str:
        return self.game_key

    @property
    def present_state(self) -> InvitationState:
        """It expires on time, whether or not housekeeping has stored that yet."""
        if self.state != InvitationState.OPEN:
            return InvitationState(self.state)
        if timezone.now() >= self.expires_at:
            return InvitationState.EXPIRED
        is_called_off = self.race is not None and not self.race.is_open
        return InvitationState.CANCELLED if is_called_off else InvitationState.OPEN


def open_invitations(player_id: str) -> QuerySet[Invitation]:
    """Those to the player and from them."""
    either = Q(sender=player_id, state="open") | Q(receiver=player_id, state="open")
    return Invitation.objects.filter(either)
