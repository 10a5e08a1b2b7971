from typing import Any

from django.core.management.base import BaseCommand

from mejapop.ledger.figures import recount
from mejapop.models import Session


class Command(BaseCommand):
    help = "Count every session's figures for statistics again, from its entries."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        recount(Session.objects.all())
        self.stdout.write(f"Sessions counted: {Session.objects.count()}")
