"""Apart from the one before, as PostgreSQL cannot drop a key in the transaction that updates it."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("mejapop", "0010_round_positions")]

    operations = [migrations.RemoveField("event", "round")]
