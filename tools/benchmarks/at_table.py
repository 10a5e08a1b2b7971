"""Everything that a host can ask of a table."""

import re

from mejapop.setup.game_form import typed_game
from mejapop.text.money import Stake
from tests.support.cast import stored
from tools.benchmarks.at_session import Host, imported
from tools.benchmarks.wire import HTMX, get, post

BOARDS_A_PASS = 150
PAGES = (
    ("Home", "/"),
    ("Table page", "{table}"),
    ("Table statistics", "{table}statistics/"),
    ("Settle up a table", "{table}settle/"),
    ("Players", "{table}players/"),
    ("A player", "{table}players/{player}/"),
    ("Manage a table", "{table}manage/"),
    ("Share a table", "{table}share/"),
    ("Saved rules", "{table}rules/"),
    ("Form for saved rules", "{table}rules/new"),
    ("Import page", "/import"),
    ("Join page", "/join"),
)


def use_table(send, rng, table):
    host = Host(send, rng, table, stored(table.sessions.latest("started")))
    path = f"/t/{table.token}/"
    for name, page in PAGES:
        host.view(name, page.format(table=path, player=table.players.first().pk))
    # The floor is slower just after a heavy page, which would flatter every ratio.
    for _board in range(BOARDS_A_PASS):
        host.get("", "")
    _tick(host, path)
    host.get("Export a table, CSV", path + "export.csv", "text/csv")
    file = host.get("Export a table, JSON", path + "export.json", '"sessions"').body
    _manage(send, imported(send, "Import a table", file), host.snapshot.sheet.game)


def _tick(host, path):
    form = host.get("", path + "settle/").text.partition('name="key"')
    inputs = form[1] + form[2].partition("</form>")[0]
    due = dict(re.findall(r'name="(\w+)" value="([^"]*)"', inputs))
    host.send("Tick a payment", post(path + "tick", host.key, due, HTMX), 'name="untick"')
    unticked = post(path + "tick", host.key, {"key": due["key"], "untick": ""}, HTMX)
    host.send("Untick a payment", unticked, 'name="due"')


def _manage(send, table, game):
    """On a copy that has just been imported, and is erased at the end."""
    path, player, session = f"/t/{table.token}/", table.players.first(), table.sessions.first()
    send("Table statistics, nothing in memory", get(path + "statistics/", table.host_key))
    send("Join a table", post("/join", "", {"code": table.scoring_key}), table.scoring_key, 302)
    merged = {"merge": "", "into": table.players.create(name="Ah Boy", folded="ah boy").pk}
    for name, page, fields in (
        ("Rename a table", "manage/", {"name": "Saturday kakis"}),
        ("Rename a player", f"players/{player.pk}/", {"name": "Ah Seng"}),
        ("Merge two players", f"players/{player.pk}/", merged),
        ("Save rules", "rules/new", typed_game(game, Stake()) | {"name": "Ours"}),
        ("Delete a session", f"delete/{session.token}", {}),
        ("Restore a session", f"restore/{session.token}", {}),
        ("Replace a link", "share/replace/", {"link": "scoring"}),
        ("Erase a table", "erase/", {"confirm": "yes"}),
    ):
        send(name, post(path + page, table.host_key, fields), "", 302)
