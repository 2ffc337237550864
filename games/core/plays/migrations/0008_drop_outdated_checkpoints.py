from typing import Any

from django.db import migrations
from django.db.models import Exists, F, IntegerField, OuterRef, Value
from django.db.models.functions import Cast, Left, StrIndex


def drop(apps: Any, schema_editor: object) -> None:
    """Release 0.1.0 stored an undo with no checkpoint, and could do so beside a newer process."""
    plays = apps.get_model("plays", "Play").objects.filter(checkpoint__contains=" ")
    its_seq = Cast(Left("checkpoint", StrIndex("checkpoint", Value(" ")) - 1), IntegerField())
    undos = apps.get_model("plays", "LoggedMove").objects.filter(
        play=OuterRef("pk"), seq__gt=OuterRef("stored_at"), text="u"
    )
    behind = plays.annotate(stored_at=its_seq).filter(seq__gt=F("stored_at"))
    behind.filter(Exists(undos)).update(checkpoint=None)


class Migration(migrations.Migration):
    dependencies = [("plays", "0007_excluded_at")]

    operations = [migrations.RunPython(drop, migrations.RunPython.noop)]
