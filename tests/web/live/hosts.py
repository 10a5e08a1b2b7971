"""The host's phone, which changes things behind another phone's back."""

from tests.support.board import Table
from tests.support.scorer import Scorer

STALE = "These scores may be out of date."
GONE = "This link no longer works."


class Host(Scorer):
    @property
    def token(self):
        return self.path.split("/")[2]

    @property
    def table(self):
        return self.http.get(f"{self.path}table/").headers["Location"]

    def post(self, path, **fields):
        assert self.http.post(path, data=fields).status_code == 302

    def show(self, page, path, scoring=True):
        keys = self.http.cookies["mejapop_keys"] if scoring else None
        return Table.open(page, str(self.http.base_url.join(path)), keys)
