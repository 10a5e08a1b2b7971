from xml.etree.ElementTree import fromstring

from mejapop.pictures.chart import ChartLine, draw_chart, legend_mark

LINES = [ChartLine("Ali", [8, 1250]), ChartLine("陳大文", [-8, -1250])]


def texts(svg, tag="text"):
    return [element.text for element in fromstring(svg).iter(tag)]


def test_a_chart_has_a_name_and_gives_the_totals_in_words():
    svg = fromstring(draw_chart(LINES))
    assert (svg.get("role"), svg.get("aria-label")) == ("img", "Chart of running totals")
    assert svg.findtext("desc") == "Ali +1,250, 陳大文 −1,250"


def test_lines_and_axes_are_labelled():
    labels = texts(draw_chart(LINES, {1: "2 Jan", 2: "9 Jan"}.get))
    assert labels == ["−1,000", "−500", "0", "+500", "+1,000", "2 Jan", "9 Jan", "Ali", "陳大文"]


def test_there_is_no_chart_before_the_first_round():
    assert draw_chart([]) == draw_chart([ChartLine("Ali", [])]) == ""


def test_names_and_captions_stay_text():
    name = '</text><a href="x">&'
    svg = draw_chart([ChartLine(name, [1])], lambda step: "<b>")
    assert texts(svg, "title") == [name]
    assert "<b>" in texts(svg)
    assert texts(svg, "a") == []


def test_a_long_name_is_cut_between_characters():
    family = "👨\u200d👩\u200d👧"
    svg = draw_chart([ChartLine(family * 40, [1]), ChartLine("Mohammad", [-1])])
    assert texts(svg)[-2:] == [family * 4 + "…", "Mohammad"]


def test_names_that_begin_alike_are_told_apart():
    svg = draw_chart([ChartLine("Auntie Mei Ling", [1]), ChartLine("Auntie Mei Fong", [-1])])
    assert texts(svg)[-2:] == ["Mei Ling", "Mei Fong"]


def test_nothing_is_styled_inline():
    assert "style" not in draw_chart(LINES) + legend_mark(0)


def test_a_legend_mark_matches_its_line():
    def look(element):
        dash = element.find("polyline").get("stroke-dasharray")
        return (
            dash,
            element.find(".//polygon").get("points"),
            element.get("class").split("trace ")[1],
        )

    svg = fromstring(draw_chart([ChartLine(str(n), [n]) for n in range(16)]))
    lines = [look(line) for line in svg.findall("g[title]")]
    assert lines == [look(fromstring(legend_mark(index))) for index in range(16)]
