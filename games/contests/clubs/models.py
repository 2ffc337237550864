from django.db import models
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext, gettext_lazy

from games.ids import ID_LENGTH, new_id
from games.players.models import Player
from games.players.names import MAX_TITLE_LENGTH
from games.runtime.refusals import NotFound


class Joining(models.TextChoices):
    OPEN = "open", gettext_lazy("Anyone with an account")
    REQUEST = "request", gettext_lazy("Whoever an organiser lets in")
    LINK = "link", gettext_lazy("Whoever has the invitation link")


class ClubRole(models.TextChoices):
    ORGANISER = "organiser"
    MEMBER = "member"
    REQUESTED = "requested"
    BARRED = "barred"


INSIDERS = (ClubRole.ORGANISER, ClubRole.MEMBER)


class Club(models.Model):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    name = models.CharField(max_length=MAX_TITLE_LENGTH, blank=True)
    """Empty only if a moderator has taken it away."""
    description = models.TextField(blank=True)
    author = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    """Who last wrote its name or description, and so answers for them."""
    zone = models.CharField(max_length=64)
    joining = models.CharField(max_length=8, choices=Joining)
    key = models.CharField(max_length=ID_LENGTH, default=new_id)
    """The secret in its invitation link."""
    size = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["-size", "id"], name="club_size")]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("club", args=[self.id])

    @property
    def title(self) -> str:
        return self.name or gettext("A club with no name")

    @property
    def season(self) -> "Season":
        return self.seasons.latest("number")

    @property
    def calendar_key(self) -> str:
        """It shows a calendar the unlisted tournaments too, but lets nobody join."""
        return salted_hmac("clubs.calendar", self.key).hexdigest()[:ID_LENGTH]

    def role_of(self, player: Player | None) -> str | None:
        own = self.memberships.filter(player=player) if player and player.username else ()
        return next((membership.role for membership in own), None)

    def members(self) -> QuerySet["Membership"]:
        return self.memberships.filter(role__in=INSIDERS, player__is_active=True)

    def member_ids(self) -> list[str]:
        return list(self.members().values_list("player", flat=True))

    def organisers(self) -> list[Player]:
        chosen = self.members().filter(role=ClubRole.ORGANISER).select_related("player")
        return [membership.player for membership in chosen.order_by("pk")]


class Membership(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="memberships", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=16, choices=ClubRole)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint("club", "player", name="one_membership_a_player")]


class Season(models.Model):
    """A club's tournaments count towards the season in which they finish."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons", db_index=False)
    number = models.PositiveIntegerField()
    began_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint("club", "number", name="one_season_a_number")]

    @property
    def is_closed(self) -> bool:
        return Season.objects.filter(club=self.club_id, number__gt=self.number).exists()

    @property
    def leaderboard_id(self) -> str:
        return f"league-{self.club_id}-{self.number}"


def find_club(club_id: str, *, lock: bool = False) -> Club:
    clubs = Club.objects.filter(pk=club_id)
    if club := (clubs.select_for_update(no_key=True) if lock else clubs).first():
        return club
    raise NotFound(gettext("There is no such club."))
