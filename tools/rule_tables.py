"""The house-rule table on each game's page. `python -m tools.rule_tables` rewrites them."""

import re
from pathlib import Path

from scoring.declarations import Declaration, declarations
from scoring.rulebook import in_words
from scoring.ruleset import Ruleset
from scoring.rulesets import RULESETS

PAGES = Path(__file__).parent.parent / "docs" / "games"
TABLE = re.compile(r"(?<=<!-- house rules -->\n).*?(?=<!-- end -->)", re.DOTALL)


def page_of(code: str) -> Path:
    return PAGES / f"{code.replace('_', '-')}.md"


def _values(rule: Declaration) -> str:
    if rule.kind == "number":
        return f"{rule.least:,} to {rule.most:,}"
    if rule.kind == "choice":
        return "; ".join(f"`{value}`: {label}" for value, label in rule.about.choices.items())
    return {"switch": "Yes or no", "table": "Pairs of shares", "patterns": "By pattern"}[rule.kind]


def _row(game: type[Ruleset], rule: Declaration) -> str:
    default = "–" if rule.kind in ("table", "patterns") else in_words(rule, rule.default)
    mark = " †" if rule.key in game.our_defaults else ""
    cells = [rule.about.label, f"`{rule.key}`", f"{default}{mark}", _values(rule), rule.about.help]
    return f"| {' | '.join(map(str, cells))} |\n"


def table_of(game: type[Ruleset]) -> str:
    rows = "".join(_row(game, rule) for rule in declarations(game))
    note = "\n† This app's default, where published rules are silent or differ.\n"
    head = "| Rule | Key | Default | Values | Meaning |\n|---|---|---|---|---|\n"
    return head + rows + (note if game.our_defaults else "")


def up_to_date(code: str) -> str:
    text, found = TABLE.subn(lambda _: table_of(RULESETS[code]), page_of(code).read_text("utf-8"))
    assert found == 1
    return text


if __name__ == "__main__":
    for code in RULESETS:
        page_of(code).write_text(up_to_date(code), "utf-8")
