from hashlib import sha256
from typing import Any

from anyascii import anyascii
from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.db import models
from django.db.models import Q, Value
from django.db.models.functions import Upper
from django.db.models.lookups import Exact
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

from games.ids import ID_LENGTH, new_id
from games.players.made_names import Naming
from games.players.names import MAX_NAME_LENGTH
from games.players.usernames import as_stored, folded, shape_of


class Role(models.TextChoices):
    GUEST = "guest"
    MEMBER = "member"
    PROGRAM = "program", "Account that is a bot"
    BOT = "bot", "The site's own bot"
    GHOST = "ghost"
    DELETED = "deleted"


ACCOUNTS = (Role.MEMBER, Role.PROGRAM)
SCRIPTED_ROLES = (Role.BOT, Role.GHOST)
"""The players whose moves the site makes."""


class InvitationsFrom(models.TextChoices):
    ANYONE = "anyone"
    FOLLOWED = "followed"
    NOBODY = "nobody"


class PlayerManager(BaseUserManager["Player"]):
    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.get(username__iexact=username or "")

    def create_user(self, username: str, password: str | None = None, **fields: Any) -> "Player":
        player = self.model(username=username, **fields)
        player.set_password(password)
        player.save(force_insert=True)
        return player

    def create_superuser(
        self, username: str, password: str | None = None, **fields: Any
    ) -> "Player":
        return self.create_user(username, password, is_staff=True, is_superuser=True, **fields)


class Player(AbstractBaseUser, PermissionsMixin):
    """Anyone who plays. A guest has only a nickname; giving them a username keeps their plays."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    role = models.CharField(max_length=8, choices=Role, default=Role.MEMBER)
    username = models.CharField(max_length=MAX_NAME_LENGTH, unique=True, null=True, blank=True)
    username_folded = models.TextField(null=True, blank=True, editable=False)  # noqa: DJ001
    username_shape = models.TextField(null=True, blank=True, editable=False)  # noqa: DJ001
    username_plain = models.TextField(null=True, blank=True, editable=False, db_index=True)  # noqa: DJ001
    """These three are set from the username on saving: see `usernames.py`."""
    nickname = models.CharField(max_length=64, blank=True)
    bot_strength = models.CharField(max_length=8, blank=True, default="", db_default="")
    bot_number = models.PositiveSmallIntegerField(default=0, db_default=0)
    ghost_of = models.CharField(max_length=64, blank=True, default="", db_default="")
    """These three are the parts of a name that the site made: see `naming`."""
    email = models.EmailField(blank=True, db_index=True)
    listed = models.BooleanField(default=True, help_text="Off keeps their games off public lists.")
    invitations_from = models.CharField(
        max_length=8, choices=InvitationsFrom, default="anyone", db_default="anyone"
    )
    shows_online = models.BooleanField(default=True, db_default=True)
    streams = models.BooleanField(default=False, db_default=False)
    """Whether their stream's pages show their unlisted games too."""
    is_active = models.BooleanField("active", default=True, help_text="Off is a ban.")
    is_staff = models.BooleanField("staff", default=False)
    merged_into = models.ForeignKey(
        "self", models.SET_NULL, null=True, blank=True, related_name="+"
    )
    """The account that a guest logged in to. Deleting that erases the guest too."""
    joined_at = models.DateTimeField(default=timezone.now)

    objects = PlayerManager()

    USERNAME_FIELD = "username"

    class Meta:
        indexes = [
            models.Index(
                fields=["username_shape"],
                condition=Q(username_shape__isnull=False),
                name="username_shape",
            )
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["username_folded"],
                condition=Q(username_folded__isnull=False),
                name="username_unique_when_folded",
            ),
            models.UniqueConstraint(Upper("username"), name="username_unique_in_any_case"),
            models.CheckConstraint(
                condition=Q(role__in=ACCOUNTS, username__isnull=False)
                | ~Q(role__in=ACCOUNTS) & Q(username__isnull=True),
                name="only_accounts_have_usernames",
            ),
            models.CheckConstraint(
                condition=~Q(role=Role.GUEST, nickname=""), name="guests_have_nicknames"
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def save(self, **options: Any) -> None:
        if "update_fields" not in options:
            name = self.username
            self.username_folded = name and folded(name)
            self.username_shape = name and shape_of(name)
            self.username_plain = self.username_folded and anyascii(self.username_folded).lower()
        super().save(**options)

    def get_absolute_url(self) -> str:
        return reverse("profile", args=[self.username]) if self.username else ""

    @property
    def name(self) -> str:
        """As programs read it. A name that the site made is in English."""
        if naming := self.naming:
            return naming.in_words(str, is_ghost=self.is_ghost)
        return self.username or self.nickname

    @property
    def shown_name(self) -> str:
        """As a page shows it, in the reader's language."""
        naming = self.naming
        return naming.in_words(gettext, is_ghost=self.is_ghost) if naming else self.name

    @property
    def naming(self) -> Naming | None:
        """None for a player who has a name of their own."""
        if self.username or self.nickname:
            return None
        return Naming(
            strength=self.bot_strength or None,
            number=self.bot_number or None,
            ghost_of=self.ghost_of or None,
            deleted=not (self.bot_strength or self.ghost_of),
        )

    @property
    def is_ghost(self) -> bool:
        return self.role == Role.GHOST

    @property
    def is_guest(self) -> bool:
        return self.role == Role.GUEST

    @property
    def is_bot(self) -> bool:
        return self.role in (Role.PROGRAM, Role.BOT)

    @property
    def is_ranked(self) -> bool:
        """Whether they may stand on a leaderboard: a person's account, in good standing."""
        return self.ranks(self.role, self.is_active)

    @staticmethod
    def ranks(role: str, is_active: bool) -> bool:
        return role == Role.MEMBER and is_active


class _SameInAnyCase(Exact):  # type: ignore[type-arg]
    """Django's `iexact` is a `LIKE` on SQLite, which scans the table. This uses an index."""

    def __init__(self, column: Any, name: str) -> None:
        if lowered := folded(name := as_stored(name)):
            super().__init__(
                Player._meta.get_field("username_folded").get_col(column.alias), lowered
            )
        else:
            super().__init__(Upper(column), Upper(Value(name)))


Player._meta.get_field("username").register_lookup(_SameInAnyCase, "iexact")


class Token(models.Model):
    """A bearer token. Only its hash is kept, so a copy of the database lets nobody in."""

    digest = models.CharField(max_length=64, unique=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    label = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    created_at = models.DateTimeField(default=timezone.now)


class FormerName(models.Model):
    """A username that an account used to have. Nobody else can take it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="former_names")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    lowered = models.TextField(db_index=True)
    shape = models.TextField(db_index=True)
    is_forwarded = models.BooleanField()
    """Whether it still leads to the account. It does not if a moderator took it away."""
    changed_at = models.DateTimeField()


class RetiredName(models.Model):
    """A deleted account's name, which nobody can take for a year. Only its hash is kept."""

    digest = models.CharField(primary_key=True, max_length=64)
    retired_at = models.DateTimeField(default=timezone.now)

    @staticmethod
    def digest_of(name: str) -> str:
        return sha256(shape_of(name).encode()).hexdigest()


class Notice(models.Model):
    """News that waits in a player's activity until they have seen it."""

    class Kind(models.TextChoices):
        INVITATION_DECLINED = "invitation_declined"
        TOURNAMENT_CANCELLED = "tournament_cancelled"
        DAILY_REPEATED = "daily_repeated"

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="notices")
    kind = models.CharField(max_length=32)
    subject = models.CharField(max_length=ID_LENGTH)
    """The id of what it is about."""
    created_at = models.DateTimeField(default=timezone.now)


class ReservedName(models.Model):
    name = models.CharField(
        max_length=MAX_NAME_LENGTH,
        unique=True,
        help_text="Nobody can take it as a username, or one that looks like it.",
    )
    shape = models.TextField(db_index=True, editable=False)

    def __str__(self) -> str:
        return self.name

    def save(self, **options: Any) -> None:
        self.shape = shape_of(as_stored(self.name))
        super().save(**options)
