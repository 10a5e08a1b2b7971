import uuid

from django.db import migrations, models
from django.utils import timezone


class Migration(migrations.Migration):
    dependencies = [("mejapop", "0003_attendance_seated")]

    operations = [
        migrations.CreateModel(
            name="Payment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        "mejapop.table", models.CASCADE, related_name="payments", db_index=False
                    ),
                ),
                ("uid", models.UUIDField(default=uuid.uuid4)),
                (
                    "payer",
                    models.ForeignKey(
                        "mejapop.player", models.RESTRICT, related_name="payments_made"
                    ),
                ),
                (
                    "payee",
                    models.ForeignKey(
                        "mejapop.player", models.RESTRICT, related_name="payments_received"
                    ),
                ),
                ("cents", models.PositiveBigIntegerField()),
                ("currency", models.CharField(blank=True, max_length=8, null=True)),
                ("at", models.DateTimeField(default=timezone.now)),
                (
                    "session",
                    models.ForeignKey(
                        "mejapop.session", models.SET_NULL, null=True, related_name="payments"
                    ),
                ),
                ("batch", models.UUIDField(null=True)),
                ("removed", models.DateTimeField(null=True)),
                ("parts_from", models.JSONField(default=list)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("table", "uid"), name="one_payment_a_uid")
                ]
            },
        ),
    ]
