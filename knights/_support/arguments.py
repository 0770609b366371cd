"""Checks on arguments, with messages that a beginner can act on."""

import operator
import reprlib
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from typing import Any

from .bases import BoardBase, Pair
from .messages import later, say, sentences
from .names import name_of, parse_name

MAX_STORED = 4_000_000  # the most squares for any work that keeps a record of every one
ORDERS = ("moves", "warnsdorff")

A_SQUARE = later("A square must be a (row, col) pair such as (2, 1), not {value}.")
A_MOVE = later("Each move must be a (row, col) pair such as (2, 1), not {value}.")
A_SIZE = later("size must be a side or a (rows, cols) pair such as (5, 6), not {value}.")

_Rule = Callable[..., Any]


def _integer(value: Any, refusal: str, **fields: object) -> int:
    """Return `value` as an int. NumPy's integers pass; floats and booleans do not."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        template = later("Write it without a point or an e. Use // rather than / to divide.")
        advice = say(template) if isinstance(value, float) else ""
        raise TypeError(sentences([say(refusal, value=reprlib.repr(value), **fields), advice]))
    return operator.index(value)


def whole(value: Any, name: str, least: int | None = None) -> int:
    """Return the argument called `name` as an int."""
    number = _integer(value, later("{name} must be a whole number, not {value}."), name=name)
    if least is not None and number < least:
        refusal = later("{name} must be at least {least}, not {number}.")
        raise ValueError(say(refusal, name=name, least=least, number=number))
    return number


def pair(value: Any, refusal: str = A_SQUARE) -> Pair:
    """Return `value` as a (row, col) pair of ints."""
    try:
        if type(value) is not tuple and isinstance(value, str | bytes | set | frozenset | dict):
            raise TypeError
        row, col = value
    except (TypeError, ValueError):
        raise TypeError(say(refusal, value=reprlib.repr(value))) from None
    if type(row) is int and type(col) is int:
        return value if type(value) is tuple else (row, col)
    refusal = later("Each part of {pair!r} must be a whole number, not {value}.")
    return _integer(row, refusal, pair=value), _integer(col, refusal, pair=value)


def several(values: Any, name: str, example: str = "[(0, 0), 'b3']") -> Any:
    """Return `values` if it is a collection, and not one name or number in place of one."""
    if isinstance(values, str) or not hasattr(values, "__iter__"):
        refusal = later("{name} must be a list such as {example}, not {value}.")
        raise TypeError(say(refusal, name=name, example=example, value=reprlib.repr(values)))
    return values


def squares(values: Any, name: str) -> Iterator[Any]:
    """Pass on some squares, unless they are the two numbers of one square."""
    for value in several(values, name):
        if isinstance(value, int):
            refusal = later(
                "{name} must be a list of (row, col) pairs or names, not {value}. "
                "One square needs a list too, as in [(1, 2)]."
            )
            raise TypeError(say(refusal, name=name, value=reprlib.repr(values)))
        yield value


def side(value: Any, name: str) -> int:
    """Return a number of rows or columns."""
    if isinstance(value, tuple | list):
        refusal = later("Give rows and cols as two numbers, as in Board(3, 4), not {value}.")
        raise TypeError(say(refusal, value=reprlib.repr(value)))
    if (number := whole(value, name)) < 1:
        refusal = later("The numbers of rows and columns must be at least 1, but {name} is {side}.")
        raise ValueError(say(refusal, name=name, side=number))
    return number


def leap(a: Any, b: Any) -> Pair:
    """Return the two sides of a leap, the shorter first."""
    short, long = sorted([whole(a, "a", least=0), whole(b, "b", least=0)])
    if long == 0:
        raise ValueError(say("A (0, 0) leaper never moves. Try leaper(1, 2), the knight."))
    return short, long


def moves(given: Any) -> tuple[Pair, ...]:
    """Return a piece's moves, all different."""
    found = tuple(pair(move, A_MOVE) for move in several(given, "moves", "KNIGHT"))
    for move in found:
        if move == (0, 0):
            raise ValueError(say("The move (0, 0) goes nowhere. Check the signs in your moves."))
        if found.count(move) > 1:
            refusal = later("The move {move} is listed twice. Check the signs in your moves.")
            raise ValueError(say(refusal, move=move))
    return found


def coordinates(given: Any, rows: int) -> Pair:
    """Return a square or a name as (row, col), whether or not it is on the board."""
    return parse_name(given, rows) if isinstance(given, str) else pair(given)


def _off_the_board(given: Any, rows: int, cols: int) -> ValueError:
    off = say("{square!r} is off the {rows}x{cols} board.", square=given, rows=rows, cols=cols)
    if isinstance(given, str):
        limits = say("Its names run from a1 to {last}.", last=name_of((0, cols - 1), rows))
    else:
        last = {"row": rows - 1, "col": cols - 1}
        limits = say("Rows run from 0 to {row} and columns from 0 to {col}.", **last)
    return ValueError(sentences([off, limits]))


def square(given: Any, board: BoardBase) -> Pair:
    """Return a square of the board as (row, col), or say why it is not one."""
    is_ready = type(given) is tuple and len(given) == 2 and type(given[0]) is int is type(given[1])
    row, col = found = given if is_ready else coordinates(given, board.rows)
    if not (0 <= row < board.rows and 0 <= col < board.cols):
        raise _off_the_board(given, board.rows, board.cols)
    if found in board.holes:
        refusal = later("{square!r} is a hole in this board. Choose another square.")
        raise ValueError(say(refusal, square=given))
    return found


def holes(given: Any, rows: int, cols: int) -> frozenset[Pair]:
    """Return some holes that leave at least one square of a board."""
    found = set()
    for hole in squares(given, "holes"):
        row, col = coordinates(hole, rows)
        if not (0 <= row < rows and 0 <= col < cols):
            raise _off_the_board(hole, rows, cols)
        found.add((row, col))
    if len(found) == rows * cols:
        raise ValueError(say("Every square is a hole. Leave at least one square to stand on."))
    return frozenset(found)


def pairs(given: Iterable[Any], board: BoardBase) -> list[Any]:
    """Return squares and names as (row, col), with None for whatever is neither."""

    def converted(item: Any) -> Pair | None:
        try:
            return coordinates(item, board.rows)
        except (TypeError, ValueError):
            return None

    return list(map(converted, given))


def path(given: Any, board: BoardBase) -> list[Any]:
    """Return a path as it was written, but no more of it than is needed to judge it."""
    require_board(board)
    enough = min(board.rows * board.cols + 1, sys.maxsize)  # so many must break a rule
    return list(islice(several(given, "squares", "[(0, 0), (2, 1)]"), enough))


def explain_fault(board: BoardBase, written: list[Any], fault: tuple[str, int]) -> str:
    """Say which rule a path breaks, in the terms in which it was written."""
    rule, at = fault
    given, step = written[at], at + 1
    before = [square(item, board) for item in written[:at]]
    try:
        here = square(given, board)
    except ValueError as error:
        return say("Step {step}: {reason}", step=step, reason=error)
    if rule == "repeat":
        refusal = later("Step {step} returns to {square}, already step {earlier}.")
        return say(refusal, step=step, square=given, earlier=before.index(here) + 1)
    source = name_of(before[-1], board.rows) if isinstance(given, str) else before[-1]
    refusal = later("Step {step}, from {source} to {square}, is not a legal move.")
    return say(refusal, step=step, source=source, square=given)


def order(given: Any) -> str:
    """Return the name of a move order."""
    if given not in ORDERS:
        raise ValueError(say("order must be 'moves' or 'warnsdorff', not {order!r}.", order=given))
    return str(given)


def _scoring(rule: _Rule) -> _Rule:
    """None gets only a warning, since the first release allows a rule that merely watches."""

    def score(square: Pair, position: object) -> Any:
        if (value := rule(square, position)) is None:
            template = later("The tie-break gave None, so it settles no tie. Is a return missing?")
            warnings.warn(say(template), stacklevel=1)
        return value

    return score


def tie_breaks(given: Any, known: Mapping[str, _Rule]) -> list[_Rule]:
    """Return a list of functions, for one tie-break or several, each a name or a function."""
    rules = given if isinstance(given, list | tuple) else [given]
    for rule in rules:
        if not (callable(rule) or isinstance(rule, str) and rule in known):
            refusal = later(
                "Unknown tie-break {rule!r}. Choose one of {names}, "
                "or pass a function score(square, position)."
            )
            raise ValueError(say(refusal, rule=rule, names=", ".join(map(repr, known))))
    return [_scoring(rule) if callable(rule) else known[rule] for rule in rules]


def require_board(board: object) -> None:
    """Refuse anything that is not a board."""
    if not isinstance(board, BoardBase):
        refusal = later("Expected a board, such as Board(8), but got {kind}.")
        raise TypeError(
            say(refusal, kind=board if isinstance(board, type) else type(board).__name__)
        )


def require_room(board: BoardBase) -> None:
    """Refuse a board that is too large to keep a record of every square."""
    require_board(board)
    if board.rows * board.cols > MAX_STORED:
        refusal = later(
            "A {rows}x{cols} board is too large to hold in memory: this needs a record of every "
            "square, and the limit is {limit:,}. Use a smaller board."
        )
        raise ValueError(say(refusal, rows=board.rows, cols=board.cols, limit=MAX_STORED))
