"""Evenings given by their results, and what a host does about the money."""

import re
from decimal import Decimal

from django.urls import reverse

from mejapop.models import Table
from mejapop.text.money import Stake
from tests.support.pages import buttons, compact, due, on, page, paid, payments, pays, tap
from tests.support.session_files import exported, send
from tests.support.sessions import host_of, new_session

EVENINGS = [
    ("0.50", {"Ali": -10, "Mei": 5, "Raj": -2, "Siti": 7}),
    ("0.20", {"Ali": 32, "Mei": -48, "Raj": -32, "陳大文": 48}),
    ("0.50", {"Ali": -6, "Siti": -2, "陳大文": -13, "Devi": 21}),
]
# Ali −1.60, Mei −7.10, Raj −7.40, Siti +2.50, 陳大文 +3.10, Devi +10.50.
LIST = [
    "Raj pays Devi RM7.40",
    "Mei pays 陳大文 RM3.10",
    "Mei pays Devi RM3.10",
    "Ali pays Siti RM1.60",
    "Mei pays Siti RM0.90",
]


def debt_of(payer, payee, points):
    """The results of an evening at which only these two won or lost."""
    return dict.fromkeys(["Ali", "Mei", "Raj", "Siti"], 0) | {payer: -points, payee: points}


class Group:
    """A table, seen from its host's phone."""

    def __init__(self, evenings=(), table=None):
        self.table = table or Table.objects.create(name="The club")
        self.phone = host_of(self.table)
        self.sessions = []
        for base, results in evenings:
            self.play(results, base, started=on(len(self.sessions) + 1))

    def play(self, results, base="1", sign="RM", **columns):
        others = list(enumerate(results.values()))[1:]
        events = [pays(0, i, won) if won > 0 else pays(i, 0, -won) for i, won in others if won]
        there = {"table": self.table, "stake": Stake(Decimal(base), sign)}
        self.sessions.append(new_session(rounds=[events], players=[*results], **there, **columns))
        return self.sessions[-1]

    def page(self, session=None, **query):
        """A session's summary, or else the table's Settle up."""
        where = ("summary", session) if session else ("settle", self.table)
        return page(self.phone, *where, **query)

    def due(self, session=None):
        return due(self.page(session))

    def paid(self, session=None):
        return paid(self.page(session))

    def line(self, words, session=None):
        return next(row for row in payments(self.page(session)) if row.words == words)

    def tap(self, *lines, on=None):
        for words in lines:
            assert tap(self.phone, self.line(words, on)).status_code == 200

    def press(self, label, on=None):
        [button] = buttons(self.page(on), label)
        assert tap(self.phone, button).status_code == 200

    def post(self, name, /, *arguments, **fields):
        return self.phone.post(reverse(name, args=[self.table.token, *arguments]), fields)

    def delete(self, session):
        return self.post("delete_session", session.token)

    def restore(self, session, **answer):
        return self.post("restore_session", session.token, **answer)

    def id_of(self, name):
        return self.table.players.get(name=name).pk

    def merge(self, gone, kept):
        return self.post("player", self.id_of(gone), merge="", into=self.id_of(kept))

    def players(self):
        html = page(self.phone, "players", self.table)
        return sorted(
            re.findall(r'<span class="grow">(.*?)</span>', compact(html).partition("<main")[2])
        )

    def blank_form(self, **query):
        html = page(self.phone, "record_payment", self.table, **query)
        return dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', compact(html)))

    def record(self, payer, payee, amount, form=None, **more):
        players = {"payer": self.id_of(payer), "payee": self.id_of(payee)}
        return self.post(
            "record_payment", **form or self.blank_form(), **players, amount=amount, **more
        )

    def export(self, session=None):
        where = ("session_json", session) if session else ("table_json", self.table)
        return exported(self.phone, *where)

    def take(self, file, **fields):
        return send(self.phone, file, **{"table": self.table.token} | fields)
