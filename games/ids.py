"""Ids that are safe to hand out as links, because they cannot be guessed."""

from django.utils.crypto import get_random_string

ID_LENGTH = 16


def new_id() -> str:
    return get_random_string(ID_LENGTH)


PROCESS_ID = new_id()
"""Identifies this process among the site's processes."""
