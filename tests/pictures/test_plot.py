from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from mejapop.pictures.plot import Tick, plot


def test_lines_start_at_zero_and_gains_go_up():
    layout = plot([[10, 30], [-10, -10]], (200, 400), 20)
    assert [trace.points for trace in layout.traces] == [
        [(0, 300), (100, 200), (200, 0)],
        [(0, 300), (100, 400), (200, 400)],
    ]
    assert [trace.label_y for trace in layout.traces] == [0, 400]
    assert layout.levels[:3] == [Tick(400, "−10"), Tick(300, "0"), Tick(200, "+10")]
    assert layout.steps == [Tick(100, "1"), Tick(200, "2")]


def test_level_players_share_the_middle_and_their_labels_part():
    layout = plot([[0], [0], []], (200, 400), 20)
    assert [trace.points for trace in layout.traces] == [[(0, 200), (200, 200)]] * 3
    assert [trace.label_y for trace in layout.traces] == [180, 200, 220]


def test_a_long_line_is_thinned_but_keeps_its_peak_its_trough_and_its_end():
    totals = [0] * 5000
    totals[1234], totals[1235], totals[-1] = 100, -100, 50
    points = plot([totals], (5000, 200), 20).traces[0].points
    assert len(points) <= 122
    assert {(0, 100), (1235, 0), (1236, 200), (5000, 50)} <= set(points)


totals = st.lists(st.integers(-5, 5) | st.integers(-(10**9), 10**9), max_size=4)


@settings(derandomize=True)
@given(st.lists(totals, min_size=1, max_size=16))
def test_labels_never_collide_cross_or_leave_the_chart(series):
    layout = plot(series, (200, 300), 20)
    traces = sorted(layout.traces, key=lambda trace: trace.label_y)
    assert 0 <= traces[0].label_y <= traces[-1].label_y <= 300
    for upper, lower in pairwise(traces):
        assert lower.label_y - upper.label_y >= 20
        assert lower.points[-1][1] >= upper.points[-1][1]
    assert "0" in [level.text for level in layout.levels]
    assert 2 <= len(layout.levels) <= 6
