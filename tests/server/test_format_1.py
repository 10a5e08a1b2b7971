"""A database of the first format. Every later version must open it, so never rewrite it."""

import gzip
import json

from tests.support.scorer import Scorer
from tests.support.session_files import FORMAT_1, holds

# The made-up links and keys that it holds.
IMPORTED_TABLE = "/t/218ACaMAN6NuRxxSsdkLdQ/"
CORRECTED_SESSION = "/s/_IEAMWQ6arXPqWaM_BCZuQ/"
KEYS = "0.dySBf5bIpq34UXEeLRUCMg.x-dZBReVSqC_oKkZx4xbsA"


def test_a_database_of_the_first_format_opens_whole(make_site):
    site = make_site(env={"DATABASE_URL": ""})
    site.data_dir.mkdir(parents=True)
    database = gzip.decompress((FORMAT_1 / "mejapop.sqlite3.gz").read_bytes())
    (site.data_dir / "mejapop.sqlite3").write_bytes(database)

    with Scorer(site.start().url) as host:
        assert site.shell("print(Session.objects.filter(figures__isnull=True).count())") == "0"
        host.http.cookies.set("mejapop_keys", KEYS)
        table = host.http.get(IMPORTED_TABLE + "export.json").json()
        original = json.loads((FORMAT_1 / "table.json").read_bytes())
        assert holds(table, original)
        assert [len(session["payments"]) for session in table["sessions"]] == [1, 0, 0, 0, 0]
        assert [payment["amount"] for payment in table["payments"]] == ["170.00"]

        host.path = CORRECTED_SESSION
        assert host.totals() == [12, 8, -12, -8, 0]
        log = host.http.get(host.path + "changes/").text
        assert "changed “Ali · 1 tai from Raj” to “Ali · 3 tai from Raj”" in log
        host.send({"action": "redo"}).raise_for_status()
        assert host.totals() == [-20, -8, -12, -24, 64]
        host.send({"action": "restore", "version": 5}).raise_for_status()
        assert host.totals() == [-22, -2, -14, -26, 64]
