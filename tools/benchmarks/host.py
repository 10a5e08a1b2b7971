"""A host's phone at one session."""

import re
from collections.abc import Mapping
from random import Random

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from mejapop.ledger.snapshots import Snapshot
from mejapop.models import Table
from mejapop.web.access import COOKIE
from tests.support.pages import payments
from tests.support.scorer import request_fields, totals_in, version_in
from tests.support.sites import wait_until
from tools.benchmarks import club
from tools.benchmarks.meters import Meter
from tools.benchmarks.wire import HTMX, Reply, Request, get, post


class Host:
    """Whatever it saves it undoes, so `session.sheet` stays true.

    Each method takes the name of the row to be measured, or "" for mere preparation. A page is an
    address, or else is relative to the board.
    """

    def __init__(self, send: Meter, rng: Random, table: Table, session: Snapshot) -> None:
        self.send, self.rng, self.table, self.session = send, rng, table, session
        self.path, self.version = f"/s/{session.token}/", session.version

    def get(self, name: str, page: str, holds: str = "</html>", status: int = 200) -> Reply:
        return self.send(name, get(self._address(page), self.table.host_key), holds, status)

    def get_part(self, name: str, page: str, holds: str) -> Reply:
        return self.send(name, get(self._address(page), self.table.host_key, HTMX), holds)

    def get_after_a_save(self, name: str, page: str, holds: str = "</html>") -> None:
        """So that nothing made for an earlier view can be used again."""
        self.save("", *club.new_win(self.rng, self.session))
        self.get(name, page, holds)
        self.undo()

    def post(self, name: str, page: str, fields: Mapping[str, object], status: int = 302) -> Reply:
        return self.send(name, post(self._address(page), self.table.host_key, fields), "", status)

    def post_part(self, name: str, page: str, fields: Mapping[str, object], holds: str) -> Reply:
        return self.send(name, post(self._address(page), self.table.host_key, fields, HTMX), holds)

    def review(self, name: str, fields: club.Fields) -> None:
        self.post_part(name, "review", {**fields, **request_fields(self.version)}, "data-ready")

    def save(self, name: str, fields: club.Fields, totals: tuple[int, ...] = ()) -> None:
        """The board that comes back must have the next version and these totals."""
        board = self.post_part(name, "save", {**fields, **request_fields(self.version)}, "").text
        self.version += 1
        assert version_in(board) == self.version
        assert tuple(totals_in(board)) == (totals or self.session.sheet.totals)

    def undo(self, name: str = "") -> None:
        self.save(name, {"action": "undo"})

    def tick(self, whose: str, page: str, address: str) -> None:
        """Tick the first payment that the page lists, and untick it."""
        due = payments(self.get("", page).text)[0].fields
        self.post_part(f"Tick a payment of {whose}", address, due, 'name="untick"')
        unticked = {"key": due["key"], "untick": ""}
        self.post_part(f"Untick a payment of {whose}", address, unticked, 'name="due"')

    def _address(self, page: str) -> str:
        return page if page.startswith("/") else self.path + page


def imported(send: Meter, name: str, file: bytes) -> Table:
    """The group that a new phone gets from this file."""
    reply = send(name, upload(file), "", 302)
    key = re.findall(rf"{COOKIE}=\d+\.([\w-]+)", reply.head)[0]
    # A long import goes on after its request, and the group appears when it ends.
    table: Table = wait_until(Table.objects.filter(host_key=key).first, "the import")
    return table


def upload(file: bytes) -> Request:
    """From a phone that holds no key."""
    form = encode_multipart(BOUNDARY, {"file": SimpleUploadedFile("mejapop.json", file)})
    return post("/import", "", form, kind=MULTIPART_CONTENT)
