from typing import Any

from django.contrib.staticfiles.management.commands import collectstatic

from mejapop.server import static


class Command(collectstatic.Command):
    """Django's own would overwrite what a wheel came with, and hosts run it out of habit."""

    help = "Print where the static files are. MejaPop collects them by itself."

    def handle(self, **options: Any) -> str:
        return f"The static files are ready in {static.current_folder()}"
