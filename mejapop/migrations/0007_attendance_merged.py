from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("mejapop", "0006_delete_repayment")]

    operations = [migrations.AddField("attendance", "merged", models.BooleanField(default=False))]
