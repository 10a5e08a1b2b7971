"""What axe, the accessibility checker, finds wrong with a page."""

from axe_playwright_python.sync_playwright import Axe


def violations(page, within=None, impacts=("minor", "moderate", "serious", "critical")):
    """Each broken rule, with the first element that breaks it. `within` is a CSS selector."""
    return [
        (violation["id"], violation["nodes"][0]["html"][:120])
        for violation in Axe().run(page, within).response["violations"]
        if violation["impact"] in impacts
    ]


def serious_violations(page, within=None):
    return violations(page, within, ("serious", "critical"))


def faults(page, within=None):
    """Serious accessibility violations, and anything that makes the page scroll sideways."""
    return serious_violations(page, within) + too_wide(page)


def too_wide(page):
    wide = page.locator("html, dialog[open]").evaluate_all(
        "(all) => all.filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.id || e.tagName)"
    )
    return [("scrolls sideways", name) for name in wide]
