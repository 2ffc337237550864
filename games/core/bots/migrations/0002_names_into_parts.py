"""Replace the English names of bots, ghosts and deleted players with their parts."""

from typing import Any

from django.db import migrations
from django.db.models import Q
from django.db.models.functions import Substr

GHOST_OF = "Ghost of "


def split_names(apps: Any, schema_editor: Any) -> None:
    players = apps.get_model("players", "Player").objects.exclude(nickname="")
    ghosts = players.filter(role="ghost")
    ghosts_of_bots = ghosts.filter(plays__stand_in__runner__role="bot")
    for name in set(players.filter(role="bot").values_list("nickname", flat=True)):
        strength, _, *number = name.lower().split()
        parts = {"nickname": "", "bot_strength": strength, "bot_number": int(*number)}
        ghosts_of_bots.filter(nickname=GHOST_OF + name).update(**parts)
        players.filter(role="bot", nickname=name).update(**parts)
    deleted = Q(role="deleted") | Q(role="ghost", plays__stand_in__runner__role="deleted")
    players.filter(deleted).update(nickname="")
    # The runner's own row may have been pruned since.
    ghosts.filter(nickname="Ghost of a deleted player", plays__stand_in__runner=None).update(
        nickname=""
    )
    ghosts.update(ghost_of=Substr("nickname", len(GHOST_OF) + 1), nickname="")


class Migration(migrations.Migration):
    dependencies = [("players", "0002_name_parts"), ("standins", "0001_initial")]

    operations = [migrations.RunPython(split_names, migrations.RunPython.noop)]
