from xml.etree import ElementTree

import pytest

from knights import Board, Search, Tour, backtrack
from knights.view import draw, plots
from knights.view.trees import search_tree

SVG = "{http://www.w3.org/2000/svg}"


def test_a_tour_draws_itself_with_a_description():
    tour = backtrack(Board(3, 4))
    root = ElementTree.fromstring(tour._repr_svg_())
    assert root.get("aria-label") == "Open tour of the 3x4 board, from (0, 0) to (1, 0)"
    assert root.find(SVG + "desc").text.split() == str(tour).split()
    assert tour._repr_svg_() in tour._repr_html_()


def test_text_from_users_stays_text():
    evil = '"><script>alert(1)</script>'
    drawing = draw(Board(2), labels={(0, 0): evil}, caption=evil)
    assert "<script" not in drawing.html + plots.heat_map([[1]], evil, caption=evil).html
    assert ElementTree.fromstring(drawing.svg).get("aria-label") == evil


def test_a_huge_board_shows_a_window():
    board = Board(10**9, holes=[(1, 1)])
    for thing in board, Tour(board, [(0, 0), (2, 1)]):
        assert "top left 24x24" in thing._repr_svg_() and len(thing._repr_svg_()) < 10_000
    assert str(Tour(board, [(0, 0)])).startswith("Unfinished tour")


def test_steps_that_do_not_nest_are_explained():
    with pytest.raises(ValueError, match=r"Step 3 undoes \(0, 0\), but the knight stands on"):
        search_tree([("place", (0, 0)), ("place", (2, 1)), ("undo", (0, 0))])


def test_a_long_search_is_cut_with_a_note(monkeypatch):
    monkeypatch.setattr(plots, "MAX_TREE_STEPS", 50)
    assert "first 50 steps" in plots.tree(Board(8), Search(Board(8)).steps(), "A tree").html


def test_names_are_squares_everywhere_in_a_drawing():
    def drawn(a, b):
        options = {"marks": {a: "fault"}, "labels": {b: 7}, "lines": [(a, b, "other")]}
        return draw(Board(5), arrows=[(b, a)], **options).svg

    assert drawn("a1", "B3") == drawn((4, 0), (2, 1))
    with pytest.raises(ValueError, match="a1 to e5"):
        drawn("a1", "z9")


@pytest.mark.parametrize("character", ["\x00", "\x08", "\x1b", "\ud800", "\uffff"])
def test_a_control_character_leaves_the_svg_well_formed(character):
    drawing = draw(Board(2), labels={(0, 0): character}, caption=f"a{character}b")
    assert ElementTree.fromstring(drawing.svg.encode()).get("aria-label") == "a\ufffdb"


@pytest.mark.parametrize("rows, cols", [(100, 3), (3, 100), (120, 2), (24, 24), (16, 16), (6, 12)])
def test_squares_and_axes_stay_legible_on_a_phone(rows, cols):
    root = ElementTree.fromstring(draw(Board(rows, cols)).svg)
    scale = min(float(root.get("width")), 300) / float(root.get("viewBox").split()[2])
    sizes = [float(g.get("font-size")) for g in root.iter(SVG + "g") if g.get("font-size")]
    assert 40 * scale > 8 and min(sizes) * scale > 9 and float(root.get("height")) <= 1300


def test_a_label_has_its_own_ground_where_there_are_lines():
    svg = draw(Board(3), lines=[((0, 0), (1, 2))], labels={(0, 0): "a"}).svg
    assert svg.index("stroke-linecap") < svg.index("<circle") < svg.index(">a</text>")


CHARTS = [
    lambda: plots.curves(
        {"a": {1: 0, 10: 1e21}, "<b>": {5: 3}}, "d", xlabel="x", ylabel="y", log="xy"
    ),
    lambda: plots.curves({"a": {"one": 0.5, "two": 0.5}}, "d", xlabel="x", ylabel="y"),
    lambda: plots.curves({}, "d", xlabel="x", ylabel="y"),
    lambda: plots.histogram({"a": [1, 1, 2], "<b>": [2]}, "d", xlabel="x", ylabel="y"),
    lambda: plots.success_rates({"a": {5: (0, 9), 6: (9, 9)}}, "d", xlabel="x"),
    lambda: plots.heat_map([[0, None], [10, 1000]], "d", log=True),
    lambda: plots.image([[(1, 2, 3), (255, 0, 0)]], "d"),
    lambda: plots.image([[5, 7]], "d", heat=True),
    lambda: plots.tree(Board(3, 4), Search(Board(3, 4)).steps(), "d"),
]


@pytest.mark.parametrize("chart", CHARTS)
def test_every_chart_is_drawn_with_and_without_matplotlib(chart, monkeypatch):
    assert 'src="data:image/png' in chart().html
    monkeypatch.setattr("knights.view.charts.find_spec", lambda name: None)
    svg = ElementTree.fromstring(chart().html).find(SVG + "svg")
    assert svg.get("aria-label") == "d" and len(svg) > 1 and not list(svg.iter(SVG + "b"))


def test_an_svg_chart_puts_its_points_on_its_ticks(monkeypatch):
    monkeypatch.setattr("knights.view.charts.find_spec", lambda name: None)
    html = plots.curves({"a": {0: 1, 4: 1000}}, "d", xlabel="", ylabel="", log="y").html
    svg = ElementTree.fromstring(html).find(SVG + "svg")
    ticks = {text.text: text for text in svg.iter(SVG + "text")}
    line = next(path for path in svg.iter(SVG + "path") if "L" in path.get("d"))
    end = [round(float(part)) for part in line.get("d").split("L")[1].split()]
    assert end == [int(ticks["4"].get("x")), int(ticks["1,000"].get("y"))]
