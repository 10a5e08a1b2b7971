"""Hands whose answers were worked out elsewhere."""

import json
from pathlib import Path

import pytest

import scoring

CASES = Path(__file__).parent.parent / "cases"


def outcome(case):
    try:
        counted = scoring.count_hand(case["ruleset"], case["hand"], rules=case.get("rules", {}))
    except scoring.RuleError:
        return "refused"
    if "patterns" not in case["expect"]:
        return {"value": counted.value}
    return {"value": counted.value, "patterns": sorted(p.code for p in counted.patterns)}


def expected(case):
    expect = case["expect"]
    return expect | {"patterns": sorted(expect["patterns"])} if "patterns" in expect else expect


@pytest.mark.parametrize("name", ["zung-jung-hands", "generated-hands", "edge-hands", "horses"])
def test_every_hand_gets_its_known_answer(name):
    lines = (CASES / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    cases = [json.loads(line) for line in lines]
    assert cases
    assert [(c["name"], outcome(c)) for c in cases] == [(c["name"], expected(c)) for c in cases]
