"""The Python side of running cells in the page."""

import builtins
import json
import random
import symtable
import sys
from collections import Counter

import nbformat
import pytest
from hypothesis import given
from hypothesis import strategies as st
from IPython.lib.pretty import pretty as as_in_a_notebook

from knights.browser import forms, requests
from knights.browser.needs import Cell, needs_of
from knights.browser.showing import pretty
from knights.browser.workspace import Workspace
from knights.notation import fields
from scripts.built import chapter, runnable

from .support import ROOT


@pytest.fixture
def run(monkeypatch):
    """Run the last of some cells. Return its text, its answer, and how many cells ran."""
    monkeypatch.setattr(requests, "_WORKSPACE", Workspace())

    def run(*cells, **more):
        cells = [{"source": cell} if isinstance(cell, str) else cell for cell in cells]
        asked, sent = {"cells": [{"id": str(n), **c} for n, c in enumerate(cells)], **more}, []
        answer = json.loads(requests.handle(json.dumps(asked), sent.append))
        events = list(map(json.loads, sent))
        text = "".join(e.get("printed", e.get("output", {}).get("text/plain", "")) for e in events)
        return text, answer, sum("starting" in event for event in events)

    return run


@pytest.mark.parametrize(
    "cells, shown, ran",
    [
        (["x = 1", "1 / 0", "x"], "1", 2),
        (["x = 1", "x = 2", "x"], "2", 2),
        (["x = 1", "x += 1", "x"], "2", 3),
        (["x = 1", "if False: x = 2", "x"], "1", 3),
        (["x = 1 / 0", "x = 2\nx"], "2", 1),
        (["n = 1 / 0", "[n for n in range(2)]"], "[0, 1]", 1),
        (["n = [1]", "[n for n in n]"], "[1]", 2),
        (["n = 1 / 0", "def f(n): return n", "f(3)"], "3", 2),
        (["k = 1 / 0", "def f(): return k", "k = 2", "f()"], "2", 3),
        (["k = 1", "def f(n=k): return n", "k = 2", "f()"], "1", 3),
        (["k = 1", "f = lambda: k", "k = 2", "f()"], "2", 4),
        (["def g(): return 1", "def f(): return g()", "def g(): return 2", "f()"], "2", 3),
        (["a = []", "a.append(1)", "len(a) / 0", "a"], "[1]", 3),
        (["g = [[0]]", "g[0][0] = 1", "g"], "[[1]]", 3),
        (["g = [[0]]", "for row in g: row[0] = 1", "g"], "[[1]]", 3),
        (["def add(b, to): to.append(b)", "a = []; b = 1", "add(b, a)", "a"], "[1]", 4),
        (["def add(b, to): to.append(b)", "a = []; b = 1", "add(b, a)", "b"], "1", 2),
        (["n = 0", "def up():\n global n\n n += 1", "up()", "n"], "1", 4),
        (["a = []", "b = a", "b.append(1)", "a"], "[1]", 4),
        (["a = []", "b = a", "a.append(1)", "b"], "[1]", 4),
        (["a = []", "b = a", "b = [2]", "b.append(1)", "a"], "[]", 3),
        (["g = [[0]]", "row = g[0]\nrow[0] = 1", "g"], "[[1]]", 3),
        (["a = [1]", "b = a[:]\nb.append(1 / 0)", "a"], "[1]", 2),
        (["import heapq; h = [2]", "heapq.heappush(h, 1)", "h"], "[1, 2]", 3),
        (
            ["e = 1 / 0", "try: [][0]\nexcept IndexError as e: print(type(e).__name__)"],
            "IndexError\n",
            1,
        ),
        (["def f(): return k", "g = f", "k = 2", "g()"], "2", 4),
        (
            ["class A:\n n = 0\n def up(self): self.n += k", "a = A()", "k = 2", "a.up()", "a.n"],
            "2",
            5,
        ),
        (["from math import *", "y = 2", "floor(pi)"], "3", 1),
        (["import os.path", "os.path.basename('a/b')"], "'b'", 1),
        (["from math import pi, e\n1 / 0", "round(pi)"], "3", 1),
        (["k = 2", "class A:\n def f(self): return k", "A().f()"], "2", 3),
        (["print('earlier'); x = 1\nx", "print('mine'); display(x); x;"], "mine\n1", 2),
    ],
)
def test_a_cell_runs_the_cells_that_it_needs_and_no_others(run, cells, shown, ran):
    text, answer, count = run(*cells)
    assert (text, count, len(answer["used"]) + 1) == (shown, ran, ran)


def test_an_earlier_cell_runs_again_only_when_it_or_its_own_needs_change(run):
    assert run("a = 1", "b = [a]", "b.append(0); b")[::2] == ("[1, 0]", 3)
    assert run("a = 1", "b = [a]", "b.append(0); b")[::2] == ("[1, 0]", 1)
    assert run("a = 2", "b = [a]", "b.append(0); b")[::2] == ("[2, 0]", 3)
    for _ in range(2):  # a generator is used up, so its cell runs each time
        assert run("g = (n for n in [1])", "list(g)")[::2] == ("[1]", 2)


def test_a_seed_and_a_recursion_limit_reach_later_cells(run):
    seed, draw = "import random\nrandom.seed(1)", "random.randrange(10**9)"
    assert {run(seed, draw)[0] for _ in range(2)} == {str(random.Random(1).randrange(10**9))}
    assert len({run(f"{seed}\n{draw}", draw)[0] for _ in range(3)}) == 3  # that seed is used up
    ask, usual = "import sys; sys.getrecursionlimit()", str(sys.getrecursionlimit())
    assert run("import sys\nsys.setrecursionlimit(10**4)", ask)[0] == "10000"
    assert run("pass", ask)[0] == usual


@pytest.mark.parametrize("pasted", ["def f()\n    return 2", "  def f(): return 2", "f = (1"])
def test_a_cell_that_does_not_parse_is_not_passed_over(run, pasted):
    answer = run("def f(): return 1", {"source": pasted, "original": "# yours"}, "f()")[1]
    assert not answer["ok"] and answer["cell"] == "1"


@pytest.mark.parametrize("original", ["", "y = 1", "y = ("])
@pytest.mark.parametrize("broken", ["print(1", "a, b = 4 4", "a = (\nb = 2", "\0"])
def test_a_cell_that_does_not_parse_stops_only_those_that_need_it(run, broken, original):
    cell = {"source": broken, "original": original}
    assert "Error" in run(cell)[1]["error"]
    assert run("x = 1", cell, "x")[0] == "1"


def test_running_a_cell_again_reaches_the_cells_that_use_it(run):
    cells = "import uuid; x = uuid.uuid4(); x", "y = x", "y"
    before, rolled = run(*cells)[0], run(cells[0])[0]
    assert run(*cells)[0] == rolled != before


def test_the_readers_own_cells_add_names_but_replace_none_of_the_books(run):
    scratch = {"source": "a = b = 'mine'", "kind": "scratch"}
    assert run("a = 'book'", scratch, "a, b")[0] == "('book', 'mine')"


def test_an_error_names_its_cell_and_lines(run):
    _, answer, _ = run("def f():\n    return 1 / 0", "x = 1\nf()")
    assert answer["marks"] == {"0": 2, "1": 2} and answer["cell"] == "1"
    assert answer["error"].splitlines()[2:] == [
        "In an earlier cell, line 2:",
        "    return 1 / 0",
        "ZeroDivisionError: division by zero",
    ]
    _, answer, _ = run({"source": "\nx = (", "original": "x = 1"}, "x")
    assert (
        answer["cell"] == "0" and answer["marks"] == {"0": 2} and "SyntaxError" in answer["error"]
    )


@pytest.mark.parametrize(
    "source, words",
    [
        ("input('Size? ')", "Write the value in the code"),
        ("import no_such_module", "only Python's standard library"),
        ("def f(): f()\nf()", "more calls"),
        ("raise SystemExit(3)", "SystemExit"),
        ("x = '\\0' + \0", "null bytes"),
        ("a, b = 4\uff0c4", "`\uff0c` only looks like `,`"),
        ("print(\u201ca\u201d)", 'only looks like `"`'),
        ("if True:\n\u3000\u3000pass", "a character that you cannot see"),
        ("x =\u00a01", "a character that you cannot see"),
    ],
)
def test_errors_are_explained(run, source, words):
    assert words in run(source)[1]["error"]


@pytest.mark.parametrize("source", ["for n in range(10**5): print(n)", "'x' * 10**6"])
def test_long_output_is_cut_with_a_mark(run, source):
    text = run(source)[0]
    assert len(text) < 21_000 and "The rest is not shown" in text


def test_a_game_comes_back_from_the_page(run, monkeypatch):
    monkeypatch.setattr("knights.view.scenes.find_spec", lambda name: None)
    board = {"rows": 3, "cols": 4, "moves": [[1, 2]], "holes": []}
    source = "from knights.view import widgets\ngame = widgets.play()\ngame"
    played = {"source": source, "game": {"board": board, "path": [[0, 0], [1, 2]]}}
    assert run(played, "list(game.tour)")[0] == "[(0, 0), (1, 2)]"


SQUARES = st.tuples(st.integers(0, 999), st.integers(0, 999))
VALUES = st.lists(SQUARES) | st.sets(SQUARES) | st.dictionaries(SQUARES, st.integers())
VALUES |= st.lists(st.lists(st.integers(0, 99), max_size=9)) | st.lists(SQUARES).map(Counter)


@given(VALUES)
def test_values_are_shown_as_in_a_notebook(value):
    assert pretty(value) == as_in_a_notebook(value)


def cells_of(path):
    return [Cell(cell.id, cell.source) for cell in runnable(nbformat.read(path, 4))]


def globals_read(table):
    for symbol in table.get_symbols():
        if symbol.is_referenced() and symbol.is_global():
            yield symbol.get_name()
    for inner in table.get_children():
        yield from globals_read(inner)


@pytest.mark.parametrize("path", sorted((ROOT / "book").glob("*.ipynb")), ids=lambda p: p.stem)
def test_visible_code_needs_no_name_from_a_hidden_cell(path):
    cells, known = cells_of(path), set(vars(builtins))
    for cell, needs in zip(cells, needs_of(cells).values(), strict=True):
        known |= needs.writes
        assert set(globals_read(symtable.symtable(cell.source, "", "exec"))) <= known, cell.source


@pytest.mark.parametrize("slug", ["moves", "backtracking", "everywhere"])
def test_no_slip_in_a_cell_upsets_the_page(slug):
    dice = random.Random(slug)
    for cell in cells_of(chapter(slug)):
        for _ in range(10):
            at = dice.randrange(len(cell.source) + 1)
            slipped = cell.source[:at] + dice.choice("(,:= \n") + cell.source[at + 1 :]
            for source in slipped, cell.source[at:], cell.source[:at]:
                cells = [cell, Cell("edited", source, cell.source), Cell("last", "unknown")]
                assert needs_of(cells)["last"].reads == {}


def test_no_cell_of_the_book_waits_for_the_slow_searches_of_backtracking():
    cells = cells_of(chapter("search-costs"))
    slow = {cell.id for cell in cells if "side in [5, 6" in cell.source}
    assert len(slow) == 2
    assert not any(slow & set(needs.reads.values()) for needs in needs_of(cells).values())


@pytest.mark.parametrize(
    "text, size",
    [
        ("10,001", (10_001, 10_001)),
        ("1,000,000", (10**6, 10**6)),
        ("1 000 x 3", (1000, 3)),
        ("10^9", (10**9, 10**9)),
        ("10⁹", (10**9, 10**9)),
        ("3*10**9", (3, 10**9)),
        ("1e6×5", (10**6, 5)),
        ("(5, 6)", (5, 6)),
        ("8 9", (8, 9)),
        ("100,200", (100, 200)),
    ],
)
def test_sizes_as_people_write_them(text, size):
    assert fields.size(text) == size


def solved(size, **more):
    return forms.answer("solve", {"size": size, "start": "", "closed": "", "step": "", **more})


def test_the_solve_form():
    assert solved("8").passed and "Write 1500, or 1x500" in solved("1,500").summary
    assert "10^9" in solved("9^99").summary
    assert solved("10^9", step="10^18").evidence == (("Step 1,000,000,000,000,000,000", "(2, 1)"),)
    page = solved("100x2")._repr_html_()
    assert page.index("no tour starts") < page.index("is unreachable") < page.index("<svg")
