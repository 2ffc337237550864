"""Giving out a code, and finding what one leads to."""

import secrets
import unicodedata
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext

from games.features.codes.models import ShortCode
from games.runtime.live.limits import Limit
from games.runtime.refusals import NotFound

LETTERS, LENGTH = "BCDFGHJKLMNPRSTWXZ", 6
"""With no vowels it spells no word, and it has no letter that looks like a digit or another."""
LIFE = timedelta(hours=1)
WRONG_GUESSES = Limit("wrong-codes-from-your-network", 40, seconds=600)


def code_for(path: str) -> ShortCode:
    """Asking again keeps the same code alive."""
    now = timezone.now()
    ShortCode.objects.filter(expires_at__lte=now).delete()
    while not ShortCode.objects.filter(path=path).update(expires_at=now + LIFE):
        code = "".join(secrets.choice(LETTERS) for _ in range(LENGTH))
        ShortCode.objects.bulk_create([ShortCode(code, path, now + LIFE)], ignore_conflicts=True)
    return ShortCode.objects.get(path=path)


def path_for(typed: str, network: str) -> str:
    """Past the limit on wrong guesses a right one is refused too, or guessing could go on."""
    WRONG_GUESSES.require_room(network)
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed[:40]))).upper()
    if found := ShortCode.objects.filter(pk=code, expires_at__gt=timezone.now()).first():
        return found.path
    WRONG_GUESSES.spend(network)
    raise NotFound(gettext("That code leads nowhere. Check its six letters, or ask for a new one."))
