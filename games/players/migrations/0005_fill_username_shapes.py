"""Give every account's name its shape, so that a new look-alike of it is refused."""

from typing import Any

from django.db import migrations

from games.chunks import execute_for_rows
from games.players.usernames import shape_of

FILL = """
    UPDATE players_player SET username_shape = column2 FROM (VALUES {rows}) AS shapes
    WHERE id = column1
"""


def fill_shapes(apps: Any, schema_editor: Any) -> None:
    accounts = apps.get_model("players", "Player").objects.exclude(username=None)
    names = accounts.values_list("pk", "username")
    execute_for_rows(FILL, [(pk, shape_of(name)) for pk, name in names])


class Migration(migrations.Migration):
    dependencies = [("players", "0004_username_forms")]

    operations = [migrations.RunPython(fill_shapes, migrations.RunPython.noop)]
