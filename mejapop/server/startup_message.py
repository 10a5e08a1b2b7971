"""What the terminal says when the site starts."""

import sys

from django.conf import settings
from django.contrib.auth import get_user_model

from mejapop.server import terminal, wifi_page
from mejapop.web import addresses


def announce(host: str, port: int) -> None:
    local = _local_origin(host, port)
    origin = addresses.shared_origin(port) or local
    terminal.remember_origin(origin)
    print(f"MejaPop is running at {local}/")
    _explain_reach(origin, local)
    print(f"Its data folder is {settings.DATA_DIR}")
    if not get_user_model().objects.filter(is_superuser=True).exists():
        print(f"To manage presets at {origin}/admin/, first run: {_command()} createsuperuser")
    print("Press Ctrl+C to stop.", flush=True)


def _local_origin(host: str, port: int) -> str:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _explain_reach(origin: str, local: str) -> None:
    match addresses.reach():
        case "public":
            print(f"Its public address is {origin}/")
        case "wifi":
            print(f"On a phone on this Wi-Fi, open {origin}/ or scan this:")
            terminal.print_qr_code(f"{origin}/")
            for other in settings.WIFI_ADDRESSES[1:]:
                print(f"If that does not open, start again with: --lan {other}")
            if page := wifi_page.address(local):
                print(f"For a larger code, and help if phones cannot connect, open {page}")
                wifi_page.open_on_desktop(page)
        case "this_computer":
            print("Only this computer can open it. For phones, start it with --lan.")


def _command() -> str:
    """The command as it was typed, since it may not be on the PATH."""
    return "python -m mejapop" if sys.argv[0].endswith(".py") else sys.argv[0]
