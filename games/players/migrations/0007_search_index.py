"""PostgreSQL needs an index of this kind to search by the start of a name. SQLite has one."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def add_index(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    if editor.connection.vendor == "postgresql":
        editor.execute(
            "CREATE INDEX IF NOT EXISTS username_start"
            " ON players_player (UPPER(username::text) text_pattern_ops)"
        )


class Migration(migrations.Migration):
    dependencies = [("players", "0006_people")]

    operations = [migrations.RunPython(add_index, migrations.RunPython.noop)]
