"""What the terminal says when the site starts, and the last address it started at."""

import sys
from contextlib import suppress

from django.conf import settings
from django.contrib.auth import get_user_model

from mejapop.web import addresses

DEFAULT_ORIGIN = "http://127.0.0.1:8000"
ADDRESS_FILE = "last-address"


def greet(host: str, port: int) -> None:
    local = _local_origin(host, port)
    origin = addresses.shared_origin(port) or local
    (settings.DATA_DIR / ADDRESS_FILE).write_text(origin)
    print(f"MejaPop is running at {local}/")
    _explain_reach(origin)
    print(f"Its data folder is {settings.DATA_DIR}")
    if not get_user_model().objects.filter(is_superuser=True).exists():
        print(f"To manage presets at {origin}/admin/, first run: {_command()} createsuperuser")
    print("Press Ctrl+C to stop.", flush=True)


def last_origin() -> str:
    """For commands, which cannot see how the running server was started."""
    path = settings.DATA_DIR / ADDRESS_FILE
    return settings.PUBLIC_URL or (path.read_text() if path.exists() else DEFAULT_ORIGIN)


def print_qr_code(url: str) -> None:
    import segno

    with suppress(UnicodeEncodeError):  # Not every console can draw blocks.
        segno.make_qr(url).terminal(compact=True, border=2)


def _local_origin(host: str, port: int) -> str:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _explain_reach(origin: str) -> None:
    match addresses.reach():
        case "public":
            print(f"Its public address is {origin}/")
        case "wifi":
            print(f"On a phone on this Wi-Fi, open {origin}/ or scan this:")
            print_qr_code(f"{origin}/")
            for other in settings.WIFI_ADDRESSES[1:]:
                print(f"If that does not open, start again with: --lan {other}")
        case "this_computer":
            print("Only this computer can open it. For phones, start it with --lan (make lan).")


def _command() -> str:
    """The command as it was typed, since it may not be on the PATH."""
    return "python -m mejapop" if sys.argv[0].endswith(".py") else sys.argv[0]
