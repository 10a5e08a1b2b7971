"""Every route of the site, a table with something behind each, and a valid form for each POST."""

import json
import re
from typing import NamedTuple
from uuid import uuid4

from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import URLResolver, get_resolver

from mejapop.ledger.entries import Delete
from mejapop.ledger.tables import delete_session
from mejapop.models import Player, Preset, RestoreNotice, Session, Table
from scoring.rulesets import read_game
from tests.support.pages import HALF_RINGGIT, page, payments, pays
from tests.support.scorer import NAMES, request_fields, win_fields
from tests.support.sessions import act, document, host_of, new_session, stored, win

ADMIN = "admin/"
HTMX = {"HX-Request": "true"}


def routes(patterns=None, prefix=""):
    """Each as it is written in the URLconf, less its converters. The admin counts as one."""
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + re.sub(r"<\w+:", "<", str(pattern.pattern))
        if isinstance(pattern, URLResolver) and route != ADMIN:
            yield from routes(pattern.url_patterns, route)
        else:
            yield route


def all_rows():
    """Hidden ones too, but without the figures that statistics count when they are first asked."""
    return {
        model.__name__: [
            row | {"figures": None} for row in model._base_manager.order_by("pk").values()
        ]
        for model in apps.get_app_config("mejapop").get_models()
    }


class Club(NamedTuple):
    table: Table
    session: Session
    earlier: Session
    deleted: Session
    preset: Preset
    player: Player

    def address(self, route, **given):
        sheet = stored(self.session).sheet
        first = sheet.rounds[0]
        parts = {
            "token": (self.table if route.startswith("t/") else self.session).token,
            "session": (self.deleted if "restore" in route else self.earlier).token,
            "ref": (first.entries[0] if "entries" in route else first).ref,
            "pk": (self.player if "players" in route else self.preset).pk,
            "version": 1,
            "number": 1,
            "kind": ("tiles", *sheet.game.pickers)[-1],
            "game": sheet.game.code,
        }
        return "/" + re.sub(r"<(\w+)>", lambda part: str((parts | given)[part[1]]), route)

    def form(self, route):
        """What a page would post to this route. Empty for one that takes no form."""
        if route.endswith("/tick"):
            where = ("summary", self.session) if route[0] == "s" else ("settle", self.table)
            return payments(page(host_of(self.table), *where))[0].fields
        if route.endswith("/record/"):
            payer, payee = self.table.players.order_by("pk").values_list("pk", flat=True)[:2]
            keys = {"key": str(uuid4()), "newest_seen": 0}
            return keys | {"payer": payer, "payee": payee, "amount": "12.50"}
        seats = {f"seat{number}": name for number, name in enumerate(NAMES, 1)}
        game = self.session.ruleset
        terms = {"game": game, "base": "other", "other_base": "2", "currency": "RM"}
        entry = request_fields(stored(self.session).version, **win_fields(0, 2, 3))
        file = json.dumps(document(game, [[win(1, 0, 2)]]) | {"uid": str(uuid4())}).encode()
        return {
            "new": terms | seats | {"table": self.table.token},
            "new/preview": terms | seats | {"table": self.table.token},
            "join": {"code": self.table.scoring_key},
            "language": {"language": "en"},
            "import": {"table": self.table.token, "file": SimpleUploadedFile("a.json", file)},
            "s/<token>/save": entry,
            "s/<token>/review": entry,
            "s/<token>/share/replace/": {"link": "watch"},
            "t/<token>/share/replace/": {"link": "watch"},
            "t/<token>/rules/new": terms | {"name": "New year"},
            "t/<token>/rules/<pk>/": terms | {"name": "New year"},
            "t/<token>/players/<pk>/": {"name": "Alia"},
            "t/<token>/manage/": {"name": "Saturdays"},
            "t/<token>/erase/": {"confirm": "yes"},
        }.get(route, {})


def new_club(names=NAMES, title="Friday kakis", note="Late", game="malaysia_4p"):
    """In `session`, the first player won 3 tai from the third, and change 1 deleted a transfer."""
    table = Table.objects.create(name=title)
    there = {"ruleset": game, "players": names, "table": table, "stake": HALF_RINGGIT}
    earlier, deleted = (new_session(rounds=[[win(1, None, 1)]], **there) for _ in range(2))
    delete_session(deleted)
    transfers = [pays(1, 3, 1) | {"note": note}, pays(3, 1, 5) | {"note": note}]
    session = new_session(rounds=[[win(0, 2, 3)], transfers], **there)
    act(session, Delete(stored(session).sheet.rounds[1].entries[1].ref))
    rules = read_game(game).written()
    RestoreNotice.objects.create(table=table)
    preset = Preset.objects.create(table=table, name=title, ruleset=game, rules=rules)
    return Club(table, session, earlier, deleted, preset, table.players.order_by("pk").first())
