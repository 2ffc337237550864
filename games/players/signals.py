"""What the apps above must act on. Each is sent inside the transaction that makes it true."""

from django.dispatch import Signal

merging = Signal()
"""Whatever is `guest`'s is to become `account`'s, unless it clashes with the account's own."""

standing_changed = Signal()
"""`player.is_ranked` may have changed."""

deleting = Signal()
"""`player` is leaving for good. What other people's results rest on must stay."""
