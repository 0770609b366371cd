"""Why the construction always works.

A join looks only at one block and at the two ends of its neighbor. What is joined to what depends
only on each side's remainder, and on whether a repeated block (or pair of blocks) occurs no times,
once or more often. So a finite list of boards holds every case, and a longer side only adds copies.
"""

from itertools import pairwise, product

import pytest

from knights import Board, solve
from knights.advanced import stitching, tables
from scripts import blocks

from .support import assert_tour


def test_every_block_meets_its_need():
    needs = list(blocks.needs())
    assert {need.key for need in needs} == set(tables.load("blocks"))
    for need in needs:
        path = stitching.block(need.kind, need.board.rows, need.board.cols, need.start)
        assert_tour(need.board, path, need.start)
        edges = set(pairwise(path))
        assert need.end in (None, path[-1])
        assert all(edge in edges or edge[::-1] in edges for edge in need.edges)


def test_the_script_writes_the_stored_table():
    assert {need.key: blocks.directions(need) for need in blocks.needs()} == tables.load("blocks")


def test_every_loop_with_up_to_five_sixes_a_side():
    for rows, cols in product(range(5, 41), repeat=2):
        if rows * cols % 2 == 0:
            tour = solve(Board(rows, cols))
            assert_tour(tour.board, tour, (0, 0), closed=True)
            assert tour[-1] == (2, 1)  # so every loop looks alike to the block that it joins


def test_every_way_to_place_a_centre_block():
    def kinds(sides):
        """One side and position for each (width, place in the block, blade before, blade after)."""
        found = {}
        for side in sides:
            for position in range(side):
                begin, end = stitching._span(side, position)
                assert begin <= position < end
                assert all(
                    rest == 0 or (rest >= 6 and rest % 2 == 0) for rest in (begin, side - end)
                )
                found.setdefault(
                    (end - begin, position - begin, begin > 0, end < side), (side, position)
                )
        return found

    examples = kinds(range(5, 27, 2))
    assert examples.keys() == kinds(range(5, 200, 2)).keys()
    for (rows, row), (cols, col) in product(examples.values(), repeat=2):
        if (row + col) % 2 == 0:
            assert_tour(Board(rows, cols), solve(Board(rows, cols), (row, col)), (row, col))


@pytest.mark.parametrize("rows, longest", [(3, 56), (4, 48)])
def test_every_strip_with_up_to_two_repeats_on_each_side(rows, longest):
    for cols in range(9, longest + 1):
        board = Board(rows, cols)
        for start in board:
            if start[0] in (0, 3) if rows == 4 else sum(start) % 2 == 0:
                assert_tour(board, solve(board, start), start)
