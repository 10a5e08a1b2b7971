"""Sending files to the import, and the files of format 1."""

import gzip
import json
import re
from html import unescape
from pathlib import Path

from django.contrib.messages import get_messages
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1"
# Links, and the numbers by which a server tells rounds and versions apart.
PARTICULARS = re.compile(
    r"[0-9a-f-]{32,36}|(?<=/[st]/)[\w-]{22}|(?<=rounds/)\d+|(?<=entries/)\d+|(?<=[?&]v=)\d+"
    r'|(?<=again=)[\w-]{22}|data-(?!totals)[\w-]+="[^"]*"'
)


def fixture(name):
    return json.loads((FORMAT_1 / f"{name}.json").read_bytes())


def start_on_old_database(site, folder):
    """The folder holds one of each kind, and the site gets the kind that the tests are run on."""
    if url := site.env["DATABASE_URL"]:
        import psycopg

        with psycopg.connect(url) as database:
            database.execute(gzip.decompress((folder / "postgresql.sql.gz").read_bytes()))
    else:
        site.data_dir.mkdir(parents=True)
        database = gzip.decompress((folder / "mejapop.sqlite3.gz").read_bytes())
        (site.data_dir / "mejapop.sqlite3").write_bytes(database)
    return site.start()


def send(phone, file, **fields):
    """`file` is bytes, or a document."""
    data = file if isinstance(file, bytes) else json.dumps(file).encode()
    phone.cookies.pop("messages", None)
    return phone.post("/import", {"file": SimpleUploadedFile("a.json", data), **fields})


def said(response):
    """The messages of an import that went through, or the page of one that did not."""
    if response.status_code == 302:
        return " ".join(map(str, get_messages(response.wsgi_request)))
    return unescape(response.text)


def exported(client, name, owner):
    response = client.get(reverse(name, args=[owner.token]))
    assert response.status_code == 200
    return response.getvalue()


def holds(whole, part):
    """Later formats may add keys, but lose or change none except `settled`, now `payments`."""
    if isinstance(part, dict):
        return all(
            key in whole and holds(whole[key], part[key])
            for key in part.keys() - {"format", "settled"}
        )
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part
