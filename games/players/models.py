from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.db import models
from django.db.models.functions import Lower
from django.utils import timezone

from games.ids import ID_LENGTH, new_id
from games.players.names import MAX_NAME_LENGTH


class Player(AbstractBaseUser, PermissionsMixin):
    """Anyone who plays. A guest has only a nickname; giving them a username keeps their plays."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    username = models.CharField(max_length=MAX_NAME_LENGTH, unique=True, null=True, blank=True)
    nickname = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    is_active = models.BooleanField(default=True)
    joined_at = models.DateTimeField(default=timezone.now)

    objects = BaseUserManager["Player"]()

    USERNAME_FIELD = "username"

    class Meta:
        constraints = [
            models.UniqueConstraint(Lower("username"), name="username_unique_in_any_case"),
            models.CheckConstraint(
                condition=models.Q(username__isnull=False) | ~models.Q(nickname=""),
                name="player_has_a_name",
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.username or self.nickname

    @property
    def is_guest(self) -> bool:
        return self.username is None


class Token(models.Model):
    """A bearer token. Only its hash is kept, so a copy of the database lets nobody in."""

    digest = models.CharField(max_length=64, unique=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"A token of {self.player}"
