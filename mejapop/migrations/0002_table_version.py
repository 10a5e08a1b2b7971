from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("mejapop", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="table",
            name="version",
            field=models.PositiveIntegerField(default=0, editable=False),
        ),
    ]
