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
