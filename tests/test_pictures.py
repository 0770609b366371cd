"""A picture's cell runs by itself."""

import nbformat
import pytest
from IPython.core.interactiveshell import InteractiveShell

from knights.browser.needs import Cell, needs_of
from scripts.built import chapter

from .support import CHAPTERS


def pictures(path):
    cells = [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
    needs = needs_of([Cell(cell.id, cell.source) for cell in cells])
    return [(c, needs[c.id]) for c in cells if "remove-input" in c.metadata.get("tags", ())]


@pytest.fixture
def shell():
    InteractiveShell.clear_instance()
    yield InteractiveShell.instance(user_ns={})
    InteractiveShell.clear_instance()


@pytest.mark.parametrize("path", CHAPTERS, ids=lambda path: path.stem)
def test_a_picture_that_needs_earlier_cells_catches_up(path):
    for cell, needs in pictures(path):
        assert "catch_up()" in cell.source or not (needs.reads or needs.imports), cell.source


@pytest.mark.parametrize("slug", ["puzzle", "recursion", "everywhere", "other-pieces"])
def test_the_pictures_run_from_last_to_first(slug, shell):
    for cell, _ in reversed(pictures(chapter(slug))):
        shell.run_cell(cell.source, store_history=True).raise_error()


def test_the_students_own_names_are_kept(shell):
    [tree] = [cell for cell, _ in pictures(chapter("recursion")) if "calls_from" in cell.source]
    for source in "board = 'mine'", tree.source, "assert board == 'mine'":
        shell.run_cell(source, store_history=True).raise_error()
