"""Widgets that work in a notebook and in the built book. Boards have at most 16 squares a side."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from importlib.util import find_spec
from itertools import islice
from typing import Any

from .._support.messages import later, say
from .._support.names import letters
from ..advanced.existence import is_knights_rectangle
from ..advanced.leapers import leaper
from ..board import KNIGHT, Board, SquareLike
from ..tour import Tour
from . import recordings
from .controls import Controls
from .picture import Picture
from .recordings import board_data
from .scenes import Scene, widget

__all__ = [
    "accessibility",
    "atlas",
    "covering",
    "experiment",
    "flipbook",
    "joining",
    "moves",
    "play",
    "predict",
    "replay",
    "reversal",
    "stepper",
    "warnsdorff",
    "workshop",
]

CHESSBOARD = Board(8)
LEAPERS = {
    later("knight"): (1, 2),
    later("camel"): (1, 3),
    later("zebra"): (2, 3),
    later("giraffe"): (1, 4),
    later("wazir"): (0, 1),
}
MAX_PAGES = 60
SIZES = ((3, 4), (4, 4), (4, 5), (5, 5), (6, 6), (7, 7), (8, 8))


def _game(board: Board, path: Iterable[SquareLike], summary: str, counts: bool) -> Scene:
    game = {"board": board_data(board), "path": [list(square) for square in Tour(board, path)]}
    sizes = [] if board.holes else sorted({*SIZES, (board.rows, board.cols)})
    return Scene(
        "play",
        summary,
        game=game,
        data={
            "counts": counts,
            "sizes": sizes,
            "hopeless": recordings.hopeless_starts(sizes),
            "knight": KNIGHT,
        },
    )


@widget
def play(board: Board = CHESSBOARD, path: Iterable[SquareLike] = ()) -> Scene:
    """Move the knight by hand, going on from `path`. The widget's `tour` is what was played."""
    return _game(board, path, say("A board on which to move the knight."), counts=False)


@widget
def accessibility(board: Board = CHESSBOARD, path: Iterable[SquareLike] = ()) -> Scene:
    """Like `play`, with each square's accessibility shown and kept up to date."""
    return _game(board, path, say("A board whose accessibility numbers change as you move."), True)


@widget
def workshop(board: Board = CHESSBOARD) -> Scene:
    """Like `play`, with a choice of leapers, and holes to cut. `tour.board` is the result."""
    scene = _game(board, (), say("A board on which to move the knight."), counts=False)
    pieces = {f"{say(name)} {leap}": leaper(*leap) for name, leap in LEAPERS.items()}
    if board.moves not in pieces.values():
        pieces[say("this board's")] = board.moves
    sizes = sorted({*SIZES, (9, 10), (10, 10), (board.rows, board.cols)})
    return replace(
        scene,
        data={
            **scene.data,
            "pieces": pieces,
            "sizes": sizes,
            "hopeless": recordings.hopeless_starts(sizes),
        },
    )


@widget
def moves(board: Board = CHESSBOARD, square: SquareLike | None = None) -> Scene:
    """Show the numbered moves from any square, and the square's three names."""
    data: dict[str, Any] = {"board": board_data(board)}
    if board.moves == KNIGHT:
        data["orders"] = {"KNIGHT": KNIGHT, "TEXTBOOK": KNIGHT[2:] + KNIGHT[:2]}
    else:
        data["orders"] = {say("this board's"): board.moves}
    data["square"] = next(iter(board)) if square is None else board.square(square)
    data["letters"] = [letters(col) for col in range(board.cols)]
    data["margin"] = min(4, max((abs(part) for move in board.moves for part in move), default=0))
    return Scene("moves", say("A board that shows the moves from any square."), data=data)


@widget
def replay(board: Board, steps: Iterable[tuple[str, SquareLike]]) -> Scene:
    """Replay a search from its ("place", square) and ("undo", square) steps.

    The steps may be a list that you recorded, or `Search(...).steps()`. Only the first 4,000
    are kept, and the widget says so.
    """
    data = recordings.search(board, steps)
    summary = say("A replay of {count:,} places and undos.", count=len(data["undos"]))
    return Scene("replay", summary, data)


@widget
def stepper(function: Callable[..., Any], *args: Any, board: Board | None = None) -> Scene:
    """Step through a call of your function, forwards and backwards: its lines, stack and tree.

    Give `board` if the function moves a knight on it, and the board is shown too. Only the
    beginning of a long run is kept. The function's global variables are left as they were.
    """
    from ..watching.debugging import steps_of

    if not callable(function):
        refusal = later("Give the function itself, and then its arguments: stepper(total, 3).")
        raise TypeError(say(refusal))
    replay = steps_of(function, args, board)
    summary = say("A replay of {count:,} steps, line by line.", count=len(replay["steps"]))
    return Scene("stepper", summary, {"replay": replay})


@widget
def warnsdorff(board: Board = CHESSBOARD, start: SquareLike | None = None, seed: int = 0) -> Scene:
    """Step through Warnsdorff's rule from any start, with any of the five tie-breaks."""
    data: dict[str, Any] = {"board": board_data(board), "rule": "first"}
    data["start"] = next(iter(board)) if start is None else board.square(start)
    data["walks"] = recordings.walks(board, seed)
    return Scene("warnsdorff", say("Warnsdorff's rule, step by step from any start."), data=data)


@widget
def atlas() -> Scene:
    """Show a tour or its obstacle, for every start of every board up to 10x10."""
    data = {**recordings.atlas(10), "moves": KNIGHT}
    return Scene("atlas", say("A map of the boards and starts that have a tour."), data=data)


@widget
def reversal(tour: Tour) -> Scene:
    """Extend or close a path by reversing its tails. The widget's `tour` is the result."""
    if not isinstance(tour, Tour) or not tour:
        raise ValueError(say("reversal needs a Tour with at least one square."))
    game = {"board": board_data(tour.board), "path": [list(square) for square in tour]}
    return Scene("reversal", say("A path whose tails you can reverse."), game=game)


@widget
def joining(board: Board) -> Scene:
    """Step through the joins that make `solve`'s closed tour out of blocks."""
    data = {"board": board_data(board)}
    if not is_knights_rectangle(board) or min(board.rows, board.cols) < 5 or board.size % 2:
        refusal = later("joining needs a plain board with sides of at least 5, one of them even.")
        raise ValueError(say(refusal))
    return Scene("joining", say("Blocks being joined."), data=data | recordings.joins(board))


@widget
def flipbook(pictures: Iterable[Picture], first: int = 0) -> Scene:
    """Step through some pictures, beginning with number `first`."""
    pages = [(picture.html, picture.description) for picture in pictures]
    if not pages:
        raise ValueError(say("A flipbook needs at least one picture."))
    return Scene(
        "flipbook", say("Pictures to step through."), data={"pages": pages, "first": first}
    )


def covering(board: Board) -> Any:
    """Step through the search for a closed tour: a cover of cycles is chosen, and then joined."""
    from .covers import story

    board_data(board)  # refuses a board that is too large
    pictures = list(islice(story(board), MAX_PAGES))
    if not pictures:
        raise ValueError(say("This board is decided without any cycles to show. Try solve(board)."))
    return flipbook(pictures)


@widget
def predict(question: str, options: Mapping[str, str], *, answer: str) -> Scene:
    """Ask for a prediction. `options` maps each answer to what the reader is told about it."""
    if answer not in options:
        refusal = later("The answer {answer!r} is not one of the options {options}.")
        raise ValueError(say(refusal, answer=answer, options=list(options)))
    data = {"question": question, "options": list(options.items()), "answer": answer}
    return Scene("predict", say("Predict: {question}", question=question), data=data)


def experiment(function: Callable[..., Picture], **choices: tuple[int, int] | list[Any]) -> Any:
    """Give controls to a function that returns a picture. It first runs with its defaults.

    A `(low, high)` pair makes a slider for that parameter, and a list makes a menu.
    """
    if not find_spec("ipywidgets"):
        return Controls(function, choices)
    from .experiments import Experiment

    return Experiment(Controls(function, choices))
