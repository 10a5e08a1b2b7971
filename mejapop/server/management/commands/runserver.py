"""`manage.py runserver`: the real server, because Django's own cannot serve live boards."""

import os
import socket
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management.commands import runserver
from django.utils import autoreload

from mejapop.server import data_folder, environment, migrating, paths, serving

THIS_COMPUTER = {"127.0.0.1", "::1", "localhost"}


class Command(runserver.Command):
    help = "Start the site for development. It migrates the database, and reloads on an edit."
    # Django reads these from the command line.
    addr: str
    port: str
    use_ipv6: bool

    def run(self, **options: Any) -> None:
        # Debug pages show secrets, so they come unasked only where nobody else can see them.
        private = self.addr in THIS_COMPUTER and not settings.PUBLIC_URL
        settings.DEBUG = environment.switch("MEJAPOP_DEBUG", default=private)
        autoreload.autoreload_started.connect(_watch)
        autoreload.file_changed.connect(_restart)
        super().run(**options)

    def inner_run(self, *args: Any, **options: Any) -> None:
        autoreload.raise_last_exception()
        if not options["skip_checks"]:
            self.check(display_num_errors=True)
        family = socket.AF_INET6 if self.use_ipv6 else socket.AF_INET
        try:
            with (
                socket.create_server((self.addr, int(self.port)), family=family) as listener,
                data_folder.held(settings.DATA_DIR, data_folder.BEING_RESTORED),
            ):
                migrating.prepare()
                self.on_bind(listener.getsockname()[1])
                print(f"The data folder is {settings.DATA_DIR}", flush=True)
                serving.run_for_development(listener)
        except (OSError, ImproperlyConfigured) as error:
            self.stderr.write(f"Error: {error}")
            os._exit(1)  # `sys.exit` would end only this thread, and leave the reloader waiting.


def _watch(sender: autoreload.BaseReloader, **kwargs: Any) -> None:
    """Django watches Python and templates by itself."""
    sender.watch_dir(paths.LOCALE, "**/*.po")
    # With debug on, a static file is read for each request, unless a page includes it.
    sender.watch_dir(paths.STATIC_SOURCES, "**/*.svg" if settings.DEBUG else "**/*")


def _restart(file_path: Path, **kwargs: Any) -> None:
    """For a template Django would only read it again, and leave what was cached from it."""
    print(f"{file_path} changed, reloading.", flush=True)
    autoreload.trigger_reload(str(file_path))
