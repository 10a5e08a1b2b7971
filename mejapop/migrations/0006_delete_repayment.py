from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("mejapop", "0005_join_parts")]

    operations = [migrations.DeleteModel("Repayment")]
