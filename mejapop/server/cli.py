"""The `mejapop` command: the server by default, or any of Django's commands."""

import argparse
import io
import os
import sys
from collections.abc import Callable
from importlib.metadata import version

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.core.management.base import CommandError

from mejapop.server import data_folder, environment, listening, migrating, wifi_addresses

NEED_CURRENT_DATABASE = {"changepassword", "createsuperuser", "link", "load", "recount"}
OTHER_COMMANDS = """\
other commands:
  mejapop link [NAME]       print the host link of a group
  mejapop load FILE         import a JSON export of any size
  mejapop backup [PATH]     copy the database, even while the site runs
  mejapop restore BACKUP    go back to a copy, with the site stopped
  mejapop createsuperuser   make an account for /admin/
  mejapop help              list Django's commands, which all work here
"""


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "mejapop.settings"
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Redirected on Windows, output has a code page in which 陳大文 cannot be written.
        sys.stdout.reconfigure(errors="backslashreplace")
    arguments = sys.argv[1:]
    if not arguments or arguments[0].startswith("-"):
        arguments.insert(0, "serve")
    try:
        if arguments[0] == "serve":
            _serve(_parser().parse_args(arguments[1:]))
        else:
            _manage(arguments)
    except (ImproperlyConfigured, CommandError) as error:
        sys.exit(f"mejapop: {error}")


def _manage(arguments: list[str]) -> None:
    django.setup()
    if arguments[0] in NEED_CURRENT_DATABASE:
        migrating.prepare()
    execute_from_command_line(["mejapop", *arguments])


def _serve(options: argparse.Namespace) -> None:
    from django.db import connection

    from mejapop.server import serving

    if options.lan is not None:
        os.environ[environment.WIFI_VARIABLE] = " ".join(_wifi_addresses(options.lan))
    host = options.host or ("127.0.0.1" if options.lan is None else "0.0.0.0")
    with (
        listening.listen(host, options.port) as listener,
        data_folder.held(environment.data_dir(), data_folder.BEING_RESTORED),
    ):
        django.setup()
        from mejapop.server import startup_message, static

        migrating.prepare()
        static.current_folder()
        startup_message.announce(host, listener.getsockname()[1])
        connection.close()
        serving.run(listener, options.workers)


def _wifi_addresses(chosen: str) -> list[str]:
    if environment.public_url():
        raise ImproperlyConfigured("Use either --lan or MEJAPOP_URL, not both.")
    found = wifi_addresses.find()
    if chosen and chosen not in found:
        raise ImproperlyConfigured(
            f"{chosen} is not this computer's address. Give --lan one of: {', '.join(found)}"
        )
    if not found:
        raise ImproperlyConfigured("This computer is on no network. Join the Wi-Fi, or drop --lan.")
    return [chosen] if chosen else found


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="mejapop",
        description="Start MejaPop, a score keeper for mahjong tables.",
        epilog=OTHER_COMMANDS,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("--port", type=_between(0, 65535), default=8000, help="the port (default 8000)")
    add("--lan", nargs="?", const="", metavar="ADDRESS", help="open it to phones on this Wi-Fi")
    add("--host", help="the address to listen on, for a proxy on another machine")
    add("--workers", type=_between(1, 64), default=1, help="server processes (default 1)")
    add("--version", action="version", version=f"MejaPop {version('mejapop')}")
    return parser


def _between(low: int, high: int) -> Callable[[str], int]:
    def number(given: str) -> int:
        if not low <= int(given) <= high:
            raise argparse.ArgumentTypeError(f"choose a number from {low} to {high}")
        return int(given)

    return number
