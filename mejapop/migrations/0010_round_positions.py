"""Inserting or deleting a round no longer copies every later round and event."""

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import F, OuterRef, Subquery

POSITION_STEP = 1024


def fill(apps: Apps, _editor: BaseDatabaseSchemaEditor) -> None:
    rounds = apps.get_model("mejapop", "Round").objects
    rounds.update(position=F("position") * POSITION_STEP)
    own_round = rounds.filter(pk=OuterRef("round")).values("ref")
    apps.get_model("mejapop", "Event").objects.update(round_ref=Subquery(own_round))


class Migration(migrations.Migration):
    dependencies = [("mejapop", "0009_heavy_work")]

    operations = [
        migrations.RenameField("round", "number", "position"),
        migrations.AlterField("round", "position", models.PositiveBigIntegerField()),
        migrations.AddField(
            "event", "round_ref", models.PositiveIntegerField(default=0), preserve_default=False
        ),
        migrations.RunPython(fill),
    ]
