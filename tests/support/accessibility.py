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
