"""Everything that a host can ask of a group, the pages outside any group, and the admin."""

from django.conf import settings
from django.contrib.auth.models import User
from django.test import Client

from mejapop.models import Preset
from mejapop.payments.forms import fresh_keys
from mejapop.setup.game_form import typed_game
from mejapop.text.money import Stake
from tests.support.scorer import CSRF
from tests.support.sessions import stored
from tools.benchmarks.bench import Bench, Size
from tools.benchmarks.host import Host, imported
from tools.benchmarks.meters import Meter
from tools.benchmarks.wire import get, post

# Routes that answer only on a server started with other options, or after a restore or import.
NOT_SERVED = ("wifi", "t/<token>/notice/read", "import/<number>/")
PAGES = (
    ("Home", "/", "</html>"),
    ("Group page", "{group}", "</html>"),
    ("Group statistics", "{group}statistics/", "</html>"),
    ("Settle up a group", "{group}settle/", "</html>"),
    ("Form for a payment", "{group}settle/record/", "</html>"),
    ("Players", "{group}players/", "</html>"),
    ("A player", "{group}players/{player}/", "</html>"),
    ("Manage a group", "{group}manage/", "</html>"),
    ("Form to erase a group", "{group}erase/", "</html>"),
    ("Share a group", "{group}share/", "</html>"),
    ("Saved rules", "{group}rules/", "</html>"),
    ("Form for saved rules", "{group}rules/new", "</html>"),
    ("Import page", "/import", "</html>"),
    ("Join page", "/join", "</html>"),
    ("Manifest", "/manifest.webmanifest", "icons"),
    ("Service worker", "/worker.js", "javascript"),
    ("robots.txt", "/robots.txt", "User-agent"),
    ("Health", "/health", ""),
)
# Signing in is left out: checking a password is slow on purpose.
ADMIN_PAGES = (
    ("Admin: home", ""),
    ("Admin: groups", "mejapop/table/"),
    ("Admin: search for a group", "mejapop/table/?q=kakis"),
    ("Admin: a group", "mejapop/table/{group}/change/"),
    ("Admin: form for a new host link", "mejapop/table/{group}/host-link/"),
    ("Admin: form to erase a group", "mejapop/table/{group}/delete/"),
    ("Admin: a session", "mejapop/table/sessions/{session}/"),
    ("Admin: presets", "mejapop/preset/"),
    ("Admin: a preset", "mejapop/preset/{preset}/change/"),
    ("Admin: form for a new preset", "mejapop/preset/add/"),
    ("Admin: users", "auth/user/"),
)


def visit(bench: Bench, send: Meter, size: Size) -> None:
    table = bench.groups[size]
    host = Host(send, bench.rng, table, stored(table.sessions.latest("started")))
    path, player = f"/t/{table.token}/", table.players.earliest("pk")
    for name, page, holds in PAGES:
        host.get_after_a_save(name, page.format(group=path, player=player.pk), holds)
    host.post("Change the language", "/language", {"language": "en"})
    host.tick("a group", path + "settle/", path + "tick")
    _administer(host)
    host.get("Export a group, CSV", path + "export.csv", "text/csv")
    file = host.get("Export a group, JSON", path + "export.json", '"sessions"').body
    copy = imported(send, "Import a group", file)
    _manage(Host(send, bench.rng, copy, stored(copy.sessions.latest("started"))))


def _administer(host: Host) -> None:
    admin, _made = User.objects.get_or_create(username="admin", is_staff=True, is_superuser=True)
    browser = Client()
    browser.force_login(admin)
    signed_in = browser.cookies[settings.SESSION_COOKIE_NAME].value
    cookie = {"Cookie": f"csrftoken={CSRF}; {settings.SESSION_COOKIE_NAME}={signed_in}"}
    preset = Preset.objects.filter(table=None).earliest("pk")
    for name, page in ADMIN_PAGES:
        address = page.format(group=host.table.pk, session=host.session.pk, preset=preset.pk)
        host.send(name, get(f"/admin/{address}", headers=cookie))


def _manage(host: Host) -> None:
    """On a copy that has just been imported, and is erased at the end."""
    table = host.table
    path, token = f"/t/{table.token}/", table.sessions.earliest("started").token
    player, other = table.players.order_by("pk")[:2]
    host.get("Group statistics, first view", path + "statistics/")
    host.send("Join a group", post("/join", "", {"code": table.scoring_key}), "", 302)
    paid = fresh_keys(table) | {"payer": player.pk, "payee": other.pk, "amount": "RM5"}
    host.post("Record a payment", path + "settle/record/", paid)
    rules = typed_game(host.session.sheet.game, Stake()) | {"name": "Ours"}
    host.post("Save rules", path + "rules/new", rules)
    saved = f"{path}rules/{table.presets.get().pk}/"
    host.post("Change saved rules", saved, rules)
    host.post("Delete saved rules", saved + "delete", {})
    twin = table.players.create(name="Ah Boy", folded="ah boy")
    for name, page, fields in (
        ("Rename a group", "manage/", {"name": "Saturday kakis"}),
        ("Rename a player", f"players/{player.pk}/", {"name": "Ah Seng"}),
        ("Merge two players", f"players/{player.pk}/", {"merge": "", "into": str(twin.pk)}),
        ("Delete a session", f"delete/{token}", {}),
        ("Restore a session", f"restore/{token}", {}),
        ("Replace a group's link", "share/replace/", {"link": "scoring"}),
        ("Erase a group", "erase/", {"confirm": "yes"}),
    ):
        host.post(name, path + page, fields)
