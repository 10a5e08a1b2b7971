from xml.etree.ElementTree import fromstring

from mejapop.pictures.chart import draw_chart
from mejapop.pictures.plot import ChartLine
from mejapop.text.badges import badges


def lines(totals):
    return [ChartLine(badge, totals[badge.name]) for badge in badges(list(totals))]


LINES = lines({"Ali": [8, 1250], "陳大文": [-8, -1250]})


def texts(svg, tag="text"):
    return [element.text for element in fromstring(svg).iter(tag)]


def test_a_chart_has_a_name_and_gives_the_totals_in_words():
    svg = fromstring(draw_chart(LINES))
    assert (svg.get("role"), svg.get("aria-label")) == ("img", "Chart of running totals")
    assert svg.findtext("desc") == "Ali +1,250, 陳大文 −1,250"


def test_lines_and_axes_are_labelled():
    labels = texts(draw_chart(LINES, {1: "2 Jan", 2: "9 Jan"}.get))
    assert labels == [
        "−1,000",
        "−500",
        "0",
        "+500",
        "+1,000",
        "2 Jan",
        "9 Jan",
        "A",
        "Ali",
        "陳",
        "陳大文",
    ]


def test_there_is_no_chart_before_the_first_round():
    assert draw_chart([]) == draw_chart(lines({"Ali": []})) == ""


def test_names_and_captions_stay_text():
    name = '</text><a href="x">&'
    svg = draw_chart(lines({name: [1]}), lambda step: "<b>")
    assert texts(svg, "title") == [name]
    assert "<b>" in texts(svg)
    assert texts(svg, "a") == []


def test_a_long_name_is_cut_between_characters():
    family = "👨\u200d👩\u200d👧"
    svg = draw_chart(lines({family * 40: [1], "Mohammad": [-1]}))
    assert texts(svg)[-4:] == [family, family * 4 + "…", "M", "Mohammad"]


def test_names_that_begin_alike_are_told_apart():
    svg = draw_chart(lines({"Auntie Mei Ling": [1], "Auntie Mei Fong": [-1]}))
    assert texts(svg)[-4:] == ["AL", "Mei Ling", "AF", "Mei Fong"]


def test_nothing_is_styled_inline():
    assert "style" not in draw_chart(LINES)


def test_a_line_has_its_players_colour_even_if_an_earlier_player_is_left_out():
    drawn = fromstring(draw_chart(lines({"Ali": [], "Raj": [1], "Siti": [-1]})[1:]))
    assert [g.get("class") for g in drawn.findall("g[title]")] == [
        "trace player-1",
        "trace player-2",
    ]


def test_red_green_and_amber_lines_differ_in_more_than_colour():
    svg = fromstring(draw_chart(lines({name: [1] for name in "ABCD"})))
    dashes = [g.find("polyline").get("stroke-dasharray") for g in svg.findall("g[title]")]
    assert len(set(dashes[1:])) == 3
