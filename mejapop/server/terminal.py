"""Printing links, names and QR codes, on any console."""

import io
import sys
from contextlib import suppress

from django.conf import settings
from django.core.management.color import supports_color

from mejapop.models import Table

DEFAULT_ORIGIN = "http://127.0.0.1:8000"
ORIGIN_FILE = "last-address"
# From the 256 colours, because themes repaint the first 16.
WHITE_ON_BLACK = "\x1b[38;5;231;48;5;16m"
PLAIN = "\x1b[0m"


def remember_origin(origin: str) -> None:
    """For commands, which cannot see how the running server was started."""
    (settings.DATA_DIR / ORIGIN_FILE).write_text(origin, "utf-8")


def host_link(table: Table) -> str:
    path = settings.DATA_DIR / ORIGIN_FILE
    origin = settings.PUBLIC_URL or (path.read_text("utf-8") if path.exists() else DEFAULT_ORIGIN)
    return f"{origin}/join#{table.host_key}"


def describe_group(table: Table) -> str:
    return printable(f"{table}: {', '.join(player.name for player in table.players.all())}")


def printable(text: str) -> str:
    """Names come from the public, and a terminal would obey control characters in them."""
    return "".join(character if character.isprintable() else " " for character in text)


def print_qr_code(url: str) -> None:
    """Segno draws the light squares, so in a light terminal's own colours it would be inverted."""
    import segno

    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, compact=True, border=2)
    start, end = (WHITE_ON_BLACK, PLAIN) if supports_color() else ("", "")
    with suppress(UnicodeEncodeError):  # Not every console can draw blocks.
        drawing.getvalue().encode(sys.stdout.encoding)
        print("\n".join(start + row + end for row in drawing.getvalue().splitlines()))
