from django.apps.registry import Apps
from django.db import migrations, models


def find_unseated(apps: Apps, _editor: object) -> None:
    rounds = apps.get_model("mejapop", "Round").objects.filter(removed=None)
    attendances = apps.get_model("mejapop", "Attendance").objects
    places = attendances.values_list("pk", "session", "index", "session__totals")
    for pk, session, index, totals in list(places):
        deals = rounds.filter(session=session).values_list("deal", flat=True)
        if not totals[index] and not any(index in deal["seats"] for deal in deals):
            attendances.filter(pk=pk).update(seated=False)


class Migration(migrations.Migration):
    dependencies = [("mejapop", "0002_table_version")]

    operations = [
        migrations.AddField("attendance", "seated", models.BooleanField(default=True)),
        migrations.RunPython(find_unseated, migrations.RunPython.noop),
    ]
