"""Sessions and hands whose answers were worked out elsewhere: see cases/README.md."""

import json
from pathlib import Path

import pytest

import scoring

CASES = Path(__file__).parent / "cases"


def cases(name):
    lines = (CASES / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def outcome(case):
    try:
        if "session" in case:
            sheet = scoring.replay(case["session"])
            found = {"totals": list(sheet.totals), "dealer": sheet.dealer, "wind": sheet.wind}
        else:
            counted = scoring.count_hand(case["ruleset"], case["hand"], case.get("rules", {}))
            found = {"value": counted.value, "patterns": sorted(p.code for p in counted.patterns)}
    except scoring.RuleError:
        return "refused"
    return found if case["expect"] == "refused" else {key: found[key] for key in case["expect"]}


def expected(case):
    expect = case["expect"]
    return expect | {"patterns": sorted(expect["patterns"])} if "patterns" in expect else expect


@pytest.mark.parametrize("name", sorted(path.stem for path in CASES.glob("*.jsonl")))
def test_every_case_gets_its_known_answer(name):
    known = cases(name)
    assert known
    assert [(c["name"], outcome(c)) for c in known] == [(c["name"], expected(c)) for c in known]
