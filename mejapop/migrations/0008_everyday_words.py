from decimal import Decimal

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("mejapop", "0007_attendance_merged"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="table",
            options={"verbose_name": "group", "verbose_name_plural": "groups"},
        ),
        migrations.AlterField(
            model_name="preset",
            name="base",
            field=models.DecimalField(
                decimal_places=2, default=Decimal(1), max_digits=8, verbose_name="stake"
            ),
        ),
        migrations.AlterField(
            model_name="session",
            name="base",
            field=models.DecimalField(
                decimal_places=2, default=Decimal(1), max_digits=8, verbose_name="stake"
            ),
        ),
    ]
