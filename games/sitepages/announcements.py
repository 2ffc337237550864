from django.core.cache import cache
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import get_language

from games.sitepages.models import Announcement

_KEY, _CACHED_SECONDS = "announcements", 30


def current_announcement() -> str:
    """The newest for the reader's language. Every page asks, so they are cached."""
    now = timezone.now()
    stored = Announcement.objects.exclude(ends_at__lte=now).order_by("-language", "-starts_at")
    rows = stored.values_list("text", "language", "starts_at", "ends_at")
    for text, language, starts_at, ends_at in (
        cache.get_or_set(_KEY, lambda: list(rows), _CACHED_SECONDS) or ()
    ):
        if (
            language in ("", get_language())
            and starts_at <= now
            and not (ends_at and ends_at <= now)
        ):
            return str(text)
    return ""


@receiver([post_save, post_delete], sender=Announcement)
def _forget(**_: object) -> None:
    cache.delete(_KEY)
