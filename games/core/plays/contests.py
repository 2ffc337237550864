"""The `Contest` class, through which a play learns about the thing that it is part of.

Each kind of contest subclasses it in its app's `contest.py`, which is imported at start-up.
"""

from datetime import datetime
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from django.db.models import Q
from django.utils.translation import gettext

from games.players.models import Player
from games.runtime.live.hub import Broadcast

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise as StrOrPromise

    from games.core.plays.models import Play

CONTESTS: dict[str, "Contest"] = {}
"""Every kind of contest, by the key that its plays store as their `kind`."""


class Outcome(NamedTuple):
    winners: list[Player]
    round: int | None = None
    """Set while the contest goes on, and any winners are only those of this round."""


class Contest:
    """One kind of contest, such as races. A `room` is the id that one contest's plays share."""

    kind: ClassVar[str]
    title: ClassVar["StrOrPromise"]
    """What a play of this kind is called on a page."""
    acts_on_endings: ClassVar[bool] = True
    """If false, `play_ended` is never called, which saves a job for each play."""
    follows_progress: ClassVar[bool] = False
    """If true, `plays_moved` is called."""
    shows_as_racing: ClassVar[bool] = False
    """Whether its players show as racing to those who follow them."""
    keeps_plays: ClassVar[bool] = False
    """Whether a deleted account's plays stay, because other people's results depend on them."""

    has_results: ClassVar[bool] = True
    """If false, nothing is at stake, so a play with no move is not worth going back to."""
    is_streamed: ClassVar[bool] = True
    """Whether a player's stream may show its plays."""

    def __init_subclass__(cls) -> None:
        if "kind" in vars(cls):
            CONTESTS[cls.kind] = cls()

    # When a play starts and ends.

    def owner_connected(self, play: "Play") -> None:
        """Start the play's clock if it starts on first sight, or refuse. No card has been sent."""

    def plays_moved(self, play_ids: list[str]) -> None:
        """Act on plays that moved in the last second: if many did, those whose best improved."""

    def play_ended(self, room: str) -> None:
        """Act on a play that a move or a resignation has ended. This is a job, so it may repeat."""

    # What the room's sockets are told about the contest itself.

    def present(self, room: str) -> list[Broadcast]:
        """The frames that a socket gets on connecting, besides the state of any play."""
        return []

    def versions(self, rooms: list[str]) -> dict[str, int]:
        """The version that `present` would have, for those of `rooms` that are of this kind."""
        return {}

    # Who may see a play.

    def admit_watcher(self, room: str, watcher: Player | None) -> None:
        """Raise a `Refusal` if `watcher` may not see the room's cards."""

    def is_listed(self, play: "Play") -> bool:
        """Whether the play was opened to the public, and not only to those with its link."""
        return False

    def public_plays(self, player: Player) -> Q:
        """Which of the player's plays of this kind anyone may find on their profile."""
        return Q(pk__in=[])

    def page_of(self, room: str) -> str | None:
        """The path of the page that shows the whole room, if the contest has one."""
        return None

    def outcome(self, play: "Play") -> Outcome:
        """Who has won the contest that the play is part of, so far as that is decided."""
        return Outcome([])

    def own_page(self, play: "Play") -> str:
        """The path at which its player goes on with a play, or sees how it ended."""
        return self.page_of(play.room) or play.get_absolute_url()

    def reminder(self, play: "Play") -> str:
        """A translated sentence that leads its player there. `%(game)s` is filled in."""
        if play.end_reason:
            return gettext("See your result at %(game)s")
        if play.deadline:
            return gettext("Back to %(game)s: your clock is running")
        return gettext("Go on with your game of %(game)s")

    # Changes from outside. Each is called inside the transaction that makes the change.
    # Only a void may change the places in a contest that has finished.

    def merge_player(self, guest: Player, account: Player) -> None:
        """Give the guest's plays to the account that they have logged in to."""
        guest.plays.filter(kind=self.kind).update(player=account)

    def remove_player(self, player: Player) -> None:
        """Take a player who was banned or deleted out of the contests that have not finished."""

    def standing_changed(self, player: Player) -> None:
        """Update the tables that are still open, as `player.is_ranked` may have changed."""

    def keep_apart(self, player: Player, other: Player) -> None:
        """One has blocked the other, so let nothing start that has both of them in it."""

    def result_changed(self, play: "Play") -> None:
        """Update results, as a moderator has voided the play, restored it or cleared its mark."""

    def restored(self, now: datetime) -> None:
        """The site was loaded from a backup. Any deal that was secret then may be public by now."""
