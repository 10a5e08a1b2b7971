import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import mejapop.models.tables


class Migration(migrations.Migration):
    dependencies = [
        ("mejapop", "0008_everyday_words"),
    ]

    operations = [
        migrations.CreateModel(
            name="LongImport",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("key", models.CharField(default=mejapop.models.tables.new_secret, max_length=22)),
                ("seen", models.DateTimeField(default=django.utils.timezone.now)),
                ("percent", models.PositiveSmallIntegerField(null=True)),
                ("outcome", models.JSONField(null=True)),
            ],
        ),
        migrations.AddField(
            model_name="session",
            name="figures",
            field=models.JSONField(editable=False, null=True),
        ),
        migrations.AddField(
            model_name="table",
            name="hidden",
            field=models.DateTimeField(editable=False, null=True),
        ),
        migrations.AddIndex(
            model_name="table",
            index=models.Index(
                condition=models.Q(("hidden__isnull", False)),
                fields=["hidden"],
                name="hidden_tables",
            ),
        ),
        migrations.AddField(
            model_name="longimport",
            name="table",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="mejapop.table",
            ),
        ),
    ]
