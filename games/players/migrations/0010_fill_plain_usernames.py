from typing import Any

from anyascii import anyascii
from django.db import migrations


def fill(apps: Any, schema_editor: object) -> None:
    players = apps.get_model("players", "Player").objects
    accented = players.filter(username_folded__isnull=False).values_list("pk", "username_folded")
    for key, folded in list(accented):
        players.filter(pk=key).update(username_plain=anyascii(folded).lower())


class Migration(migrations.Migration):
    dependencies = [("players", "0009_notices_and_retired_names")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
