import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("mejapop", "0011_remove_event_round"),
    ]

    operations = [
        migrations.CreateModel(
            name="RestoreNotice",
            fields=[
                (
                    "table",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="mejapop.table",
                    ),
                ),
                ("new_scoring_link", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="Marker",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("group_id", models.BigIntegerField()),
                ("created", models.DateTimeField()),
                ("erased", models.DateTimeField(null=True)),
                ("links", models.JSONField()),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("group_id", "created"), name="one_marker_a_group"
                    )
                ],
            },
        ),
    ]
