"""Logs entries with no signal, and reads what became of them."""

import re

from playwright.sync_api import expect


def waiting(table):
    return table.page.locator(".waiting li[data-id]")


def log_offline(table, winner, cell):
    table.tap_chair(winner)
    table.tap(cell)
    expect(table.page.locator("#win .review")).to_contain_text("This will wait on your phone")
    expect(table.page.locator("#win .effects")).to_have_count(0)
    table.tap("Save")


def all_rounds(page):
    """Each round's dealer and entries, as All rounds shows them."""
    names = page.locator(".ledger thead .clip").all_inner_texts()
    rounds = []
    for played in page.locator(".ledger tbody").all():
        head, *rows = played.locator("tr").all()
        entries = []
        for words, figures in zip(rows[::2], rows[1::2], strict=True):
            cells = zip(names, figures.locator("td").all_inner_texts(), strict=True)
            paid = {name: int(cell.replace("−", "-")) for name, cell in cells if cell}
            entries.append((words.inner_text().strip(), paid))
        rounds.append((re.search("· (.*) deals", head.inner_text())[1], entries))
    return rounds[::-1]
