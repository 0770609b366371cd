"""Judges say what is wrong with one answer. They state facts, and leave causes to others."""

from collections.abc import Callable
from typing import Any

from .._support.messages import later, say, sentences
from ..board import Board, Square
from ..view.svg import draw
from ..watching.values import Args, brief, is_square, is_table, plain, squares
from .faults import NOT_SQUARES, Fault

Judge = Callable[[Args, Any, Any], Fault | None]  # (arguments, plain answer, solution's answer)


def equal(args: Args, got: Any, expected: Any) -> Fault | None:
    """Accept the solution's answer. Lists and tuples count as the same."""
    return None if got == plain(expected) else Fault()


def any_order(args: Args, got: Any, expected: Any) -> Fault | None:
    """Accept the solution's items in any order."""
    if isinstance(got, tuple) and sorted(got, key=repr) == sorted(plain(expected), key=repr):
        return None
    wanted = say("{answer}, in any order", answer=brief(expected))
    if not isinstance(got, tuple):
        return Fault(expected=wanted)
    found, right = (
        [_shaped(item, list(expected)[:1]) for item in some] for some in (got, plain(expected))
    )
    return Fault(_set_against(found, right), expected=wanted)


def _shaped(item: Any, examples: list[Any]) -> Any:
    """Return a plain item with lists, unless it is a square or the right items are tuples."""
    example = examples[0] if examples else None
    is_tuple = isinstance(example, tuple) or (is_square(item) and not is_square(example))
    if is_tuple or not isinstance(item, tuple):
        return item
    return [_shaped(part, example[:1] if isinstance(example, list) else []) for part in item]


def _set_against(found: list[Any], expected: list[Any]) -> str:
    parts = {
        later("Should not be there: {items}."): [item for item in found if item not in expected],
        later("Missing: {items}."): [item for item in expected if item not in found],
        later("Listed twice: {items}."): [
            item for n, item in enumerate(found[:500]) if found[:n].count(item) == 1
        ],
    }
    return sentences(say(part, items=brief(some)) for part, some in parts.items() if some)


def same_squares(scene: Callable[..., tuple[Board, Square | None]]) -> Judge:
    """Accept the solution's squares in any order. `scene(*args)` gives the board and the knight."""

    def judge(args: Args, got: Any, expected: Any) -> Fault | None:
        found = squares(got)
        if found is None:
            return Fault(say(NOT_SQUARES), kind="shape")
        if sorted(found) == sorted(expected):
            return None
        board, knight = scene(*args)
        extra = [square for square in found if square not in expected]
        missing = [square for square in expected if square not in found]
        text = _set_against(found, expected)
        signs = {s: "✓" for s in found} | {s: "✗" for s in extra} | {s: "?" for s in missing}
        signs = {square: sign for square, sign in signs.items() if square in board}
        marks = {s: {"✓": "start", "✗": "fault", "?": "candidate"}[signs[s]] for s in signs}
        caption = say("✓\xa0right, ✗\xa0wrong, ?\xa0missing")
        return Fault(text, draw(board, knight=knight, labels=signs, marks=marks, caption=caption))

    return judge


def same_table(args: Args, got: Any, expected: Any) -> Fault | None:
    """Accept the solution's list of rows, and draw the numbers that differ."""
    rows, cols = len(expected), len(expected[0])
    if not is_table(got, rows, cols):
        template = later("That is not a list of {rows} rows with {cols} numbers in each.")
        return Fault(say(template, rows=rows, cols=cols), kind="shape")
    board = Board(rows, cols)
    wrong = [(row, col) for row, col in board if got[row][col] != expected[row][col]]
    if not wrong:
        return None
    row, col = wrong[0]
    marks = dict.fromkeys(wrong, "fault")
    return Fault(
        say(
            "Square {square} has {got}, but should have {expected}.",
            square=wrong[0],
            got=got[row][col],
            expected=expected[row][col],
        ),
        draw(board, labels=got, marks=marks, caption=say("Your numbers; the wrong ones are red")),
    )
