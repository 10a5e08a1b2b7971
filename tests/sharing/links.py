"""Uses and replaces the links that a host shares."""

import re

from tests.support.board import Table


def scoring_phone(page, site, host):
    code = re.search(r"/join#([\w-]+)", host.http.get(f"{host.path}share/").text)[1]
    return Table.open(page, site.url + host.path, f"0.{code}")


def replace(host, link):
    sheet = host.http.post(f"{host.path}share/replace/", data={"link": link}).headers["Location"]
    host.path = sheet.partition("share/")[0]
