"""Seeded runs of all that can happen at a table, against a notebook kept beside it."""

import random
import re
from collections import Counter
from dataclasses import dataclass
from decimal import Decimal
from itertools import count

import pytest
from django.test import Client

from mejapop.ledger.entries import Log
from mejapop.ledger.session_actions import SetBase
from mejapop.models import Session, Table
from mejapop.text.money import Stake
from scoring.events import read_event
from tests.payments.club import Group
from tests.support.pages import buttons, due, page, paid, payments, pays, tap
from tests.support.session_files import send
from tests.support.sessions import act

pytestmark = pytest.mark.django_db

NAMES = ["Ali", "Mei", "Raj", "Siti", "Devi", "Wong"]
SIGNS = ["RM", "RM", "RM", "$"]
STEPS = 40


@dataclass
class Night:
    session: Session
    results: dict
    base: Decimal
    sign: str
    counts: bool = True


def parsed(words):
    payer, payee, sign, amount = re.fullmatch(r"(\w+) pays (\w+) (\D+)([\d,.]+)", words).groups()
    return payer, payee, sign, Decimal(amount.replace(",", ""))


class Run:
    """Each step does one thing through the site, and writes in the notebook what it means."""

    def __init__(self, seed):
        self.random, self.group = random.Random(seed), Group()
        self.nights, self.made, self.guests = [], [], count()
        self.files = []
        self.play()

    def some_night(self, counts=True):
        found = [night for night in self.nights if night.counts == counts]
        return self.random.choice(found) if found else None

    def some_list(self):
        night = self.random.choice([None, self.nights[-1], self.some_night()])
        return self.group.page(night.session if night and night.counts else None)

    def play(self, guest=None):
        names = self.random.sample(NAMES, 3 if guest else 4) + ([guest] if guest else [])
        won = [self.random.randint(-9, 9) for _ in names[1:]]
        results = dict(zip(names, [-sum(won), *won], strict=True))
        base, sign = Decimal(self.random.choice(["0.2", "0.5", "1"])), self.random.choice(SIGNS)
        self.nights.append(Night(self.group.play(results, base, sign), results, base, sign))

    def tick(self):
        if lines := [row for row in payments(self.some_list()) if not row.paid]:
            line = self.random.choice(lines)
            assert [tap(self.group.phone, line).status_code for _ in range(2)] == [200, 200]
            self.made.append(parsed(line.words))

    def all_paid(self):
        html = self.some_list()
        for button in buttons(html, "All paid"):
            assert tap(self.group.phone, button).status_code == 200
            self.made += map(parsed, due(html))

    def record(self):
        if night := self.some_night():
            payer, payee = self.random.sample([*night.results], 2)
            amount = Decimal(self.random.randint(1, 2000)) / 100
            assert self.group.record(payer, payee, f"{night.sign}{amount}").status_code == 302
            self.made.append((payer, payee, night.sign, amount))

    def remove(self):
        if lines := [row for row in payments(self.group.page()) if row.paid]:
            line = self.random.choice(lines)
            tap(self.group.phone, line)
            if self.random.random() < 0.5:
                self.group.press("Undo")
            else:
                self.made.remove(parsed(line.words))

    def correct(self):
        if night := self.some_night():
            payer, payee = self.random.sample(range(4), 2)
            act(night.session, Log(read_event(pays(payer, payee, 3))))
            names = [*night.results]
            night.results[names[payer]] -= 3
            night.results[names[payee]] += 3

    def reprice(self):
        if night := self.some_night():
            night.base, night.sign = night.base * 2, self.random.choice(SIGNS)
            act(night.session, SetBase(Stake(night.base, night.sign)))

    def delete(self):
        if night := self.some_night():
            self.group.delete(night.session)
            night.counts = False

    def restore(self):
        if night := self.some_night(counts=False):
            assert self.group.restore(night.session).status_code == 302
            night.counts = True

    def merge(self):
        """A guest plays and pays, and turns out to be a regular who was not at that session."""
        guest = f"Guest{next(self.guests)}"
        self.play(guest)
        self.tick()
        self.record()
        night = self.nights[-1]
        regulars = {name for other in self.nights for name in other.results} & {*NAMES}
        if absent := sorted(regulars - {*night.results}):
            kept = self.random.choice(absent)
            assert self.group.merge(guest, kept).status_code == 302
            night.results = {kept if n == guest else n: won for n, won in night.results.items()}
            renamed = [tuple(kept if part == guest else part for part in p) for p in self.made]
            self.made = [payment for payment in renamed if payment[0] != payment[1]]

    def export(self):
        self.files.append((self.group.export(), [n for n in self.nights if n.counts]))

    def import_an_older_file(self):
        """With none of its sessions deleted since, it must change nothing."""
        if self.files:
            file, nights = self.random.choice(self.files)
            for night in nights:
                self.group.restore(night.session)
                night.counts = True
            assert self.group.take(file, differing="skip").status_code == 302

    def remove_and_import_an_older_file(self):
        file = self.group.export()
        self.remove()
        assert self.group.take(file).status_code == 302

    def delete_import_and_restore(self):
        if night := self.some_night():
            file = self.group.export(self.random.choice([None, night.session]))
            self.group.delete(night.session)
            assert self.group.take(file).status_code == 302
            self.check()
            assert self.group.restore(night.session, copies="replace").status_code == 302

    def move_to_another_server(self):
        send(Client(), self.group.export())
        self.group = Group(table=Table.objects.latest("pk"))
        self.nights = [night for night in self.nights if night.counts]
        self.files = []
        for night in self.nights:
            night.session = self.group.table.sessions.get(uid=night.session.uid)
        self.play()

    def check(self):
        first = self.group.page()
        pages = int(max(re.findall(r"Page 1 of (\d+)", first), default=1))
        listed = paid(first)
        for number in range(2, pages + 1):
            html = page(self.group.phone, "settle", self.group.table, page=number)
            listed += paid(html.partition("Paid earlier")[2])
        assert Counter(map(parsed, listed)) == Counter(self.made)

        balances = Counter()
        for night in self.nights:
            for name, won in night.results.items():
                balances[name, night.sign] += won * night.base * night.counts
        for payer, payee, sign, amount in [*self.made, *map(parsed, due(first))]:
            balances[payer, sign] += amount
            balances[payee, sign] -= amount
        assert not any(balances.values())


ACTIONS = [
    *(Run.play, Run.tick, Run.tick, Run.all_paid, Run.record, Run.remove, Run.correct),
    *(Run.reprice, Run.delete, Run.restore, Run.merge, Run.export, Run.import_an_older_file),
    *(Run.delete_import_and_restore, Run.move_to_another_server),
    Run.remove_and_import_an_older_file,
]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_the_payments_listed_are_those_made_and_each_balance_is_results_plus_payments(seed):
    run = Run(seed)
    for action in run.random.sample(ACTIONS * 3, STEPS):
        action(run)
        run.check()
    assert run.made
