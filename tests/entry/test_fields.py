"""What the server makes of a sheet's fields."""

import pytest

from tests.support.scorer import Scorer

TRANSFER = {"action": "log", "type": "transfer", "payer": 0, "payee": 1}


@pytest.mark.parametrize(
    ("typed", "points"),
    [
        ("RM5", 50),
        ("rm 5.50", 55),
        ("20 sen", 2),
        ("5", 5),
        ("5 pts", 5),
        ("５点", 5),
        ("1,000", 1000),
    ],
)
def test_money_is_converted_at_the_stake_and_a_bare_number_is_points(site, typed, points):
    with Scorer(site.url) as scorer:
        scorer.start(base="RM0.10").send(TRANSFER | {"points": typed}).raise_for_status()
        assert scorer.totals() == [-points, points, 0, 0]


@pytest.mark.parametrize(
    ("base", "typed", "cause"),
    [
        ("1", "RM5", "This session is played for points."),
        ("RM0.50", "20 sen", "not a whole number of points"),
        ("RM0.50", "S$5", "Enter that currency, or the points."),
        ("1", "2.5", "This must be a whole number."),
        ("RM0.50", "2.5", "Enter points here. This session is played for RM0.50 a point."),
        ("RM0.20", "5.00", "Enter points here."),
    ],
)
def test_money_that_is_no_number_of_points_is_refused_with_the_cause(site, base, typed, cause):
    with Scorer(site.url) as scorer:
        refusal = scorer.start(base=base).send(TRANSFER | {"points": typed})
        assert (refusal.status_code, scorer.totals()) == (422, [0, 0, 0, 0])
        assert cause in refusal.text


def test_several_winners_are_stored_alike_whoever_was_tapped_first(site):
    with Scorer(site.url) as scorer:
        scorer.start(**{"rules-multiple_winners": "true"})
        scorer.win(0, 2, 1, **{"with.also": "on", "also.3": 3, "also.1": 2})
        (win,) = scorer.http.get(f"{scorer.path}export.json").json()["rounds"][0]["events"]
    assert win["also"] == [{"winner": 1, "value": 2}, {"winner": 3, "value": 3}]
