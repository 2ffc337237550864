"""Gives a login cookie for each token that it reads. Release 0.2.0 can run this file too."""

import json
import sys
from hashlib import sha256

import django

django.setup()

from django.conf import settings  # noqa: E402
from django.contrib.sessions.backends.db import SessionStore  # noqa: E402
from django.db import transaction  # noqa: E402
from django.utils import timezone  # noqa: E402

from games.players.models import Token  # noqa: E402


def cookie_for(token: str) -> dict[str, str]:
    player, session = (
        Token.objects.get(digest=sha256(token.encode()).hexdigest()).player,
        SessionStore(),
    )
    session["_auth_user_id"], session["_auth_user_hash"] = player.pk, player.get_session_auth_hash()
    session["_auth_user_backend"] = settings.AUTHENTICATION_BACKENDS[0]
    session["renewed_on"] = timezone.now().date().isoformat()
    session.create()
    return {settings.SESSION_COOKIE_NAME: str(session.session_key)}


with transaction.atomic():
    json.dump([cookie_for(token) for token in json.load(sys.stdin)], sys.stdout)
