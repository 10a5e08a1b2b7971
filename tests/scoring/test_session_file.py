import copy
import doctest
import json
from pathlib import Path

import pytest

from scoring import RuleError, replay
from scoring.session_file import read_record, restore, write_sheet

CASES = Path(__file__).parent / "cases" / "generated-sessions.jsonl"
WIN = {"type": "win", "winner": 0, "discarder": 2, "value": 3, "paid": [[2, 0, 99, "win"]]}
STORED = {
    "format": 1,
    "ruleset": "malaysia_4p",
    "players": ["Ali", "Mei Ling", "Raj", "陳大文"],
    "totals": [99, 0, -99, 0],
    "rounds": [{"events": [WIN]}, {"as_played": {"dealer": 3, "wind": "S"}}],
}


def test_replay_scores_afresh_whatever_is_stored_and_leaves_the_document_alone():
    document = copy.deepcopy(STORED)
    sheet = replay(document)
    assert (sheet.totals, sheet.dealer, sheet.wind) == ((16, -4, -8, -4), 0, "E")
    assert document == STORED


def test_replay_refuses_a_key_that_no_export_has():
    with pytest.raises(RuleError, match="token: There is no such key"):
        replay(STORED | {"token": "x"})


def test_replay_says_where_the_sessions_of_a_whole_table_are():
    with pytest.raises(RuleError, match="sessions: This file holds a whole group"):
        replay({"format": 1, "sessions": [STORED]})


def test_every_sheet_comes_back_from_its_own_file():
    for line in CASES.read_text("utf-8").splitlines():
        sheet = replay(json.loads(line)["session"])
        file = json.loads(json.dumps(write_sheet(sheet)))
        assert restore(read_record(file)) == (sheet, 0)
        assert replay(file) == sheet


def test_the_manuals_examples_run():
    manual = (Path(__file__).parents[2] / "docs" / "session-file.md").read_text("utf-8")
    document = json.loads(manual.split("```json")[1].split("```")[0])
    examples = doctest.DocTestParser().get_doctest(manual, {"document": document}, "manual", "", 0)
    assert doctest.DocTestRunner().run(examples) == (0, 7)
