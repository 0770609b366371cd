"""Boards as SVG, in layers: squares, marks, lines, arrows, then labels and the knight."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby, pairwise
from typing import Any

from .._support.arguments import require_board
from .._support.messages import later, say, sentences
from .._support.text import describe, text_grid
from .._support.widths import columns
from ..board import Board, Square, SquareLike
from ..tour import Tour
from .framing import CELL, frame
from .palette import DARK, HOLE, INK, LIGHT, PAPER, ROLES
from .picture import Drawing, escape

MAX_SIDE = 120  # of a larger board, only the top left corner is drawn
DOT = "●"  # a label at which lines may end
MAX_NUMBERED = 16  # beyond this many squares a side, numbers are too small to read
WINDOW = 24
KNIGHT_SHAPE = (
    "M11 34h20c1-10 0-21-10-24l-2-5-3 5c-3 1-4 4-5 6l-4 6c0 2 2 4 4 3l4-3c2 0 3-1 4-2 0 6-7 7-8 14z"
)

Line = tuple[SquareLike, SquareLike] | tuple[SquareLike, SquareLike, str]


def draw(
    board: Board,
    path: Iterable[SquareLike] = (),
    *,
    first: int | None = 1,
    labels: Mapping[Any, object] | Sequence[Sequence[object]] | None = None,
    marks: Mapping[Any, str] | None = None,
    lines: Iterable[Line] = (),
    arrows: Iterable[Line] = (),
    knight: SquareLike | None = None,
    axes: str | None = "numbers",
    caption: str = "",
    description: str = "",
    width: int | None = None,
) -> Drawing:
    """Draw a board. The path need not be legal, so that faults can be shown.

    Args:
        board: At most 120 squares a side.
        path: Squares to join and number.
        first: The first step's number, or None for no numbers.
        labels: Text for squares, as a dict or a list of rows.
        marks: A role for each square to tint: "path", "start", "candidate", "fault", "other".
        lines: Each is (square, square) or (square, square, role).
        arrows: Like lines, with a head.
        knight: Where to stand the knight.
        axes: "numbers" for rows and columns, "names" for chess names, or None.
        caption: Shown below the picture.
        description: What the picture shows, for a reader who cannot see it.
        width: In pixels.

    >>> draw(Board(3, 4), knight=(0, 0), caption="The start")
    The start
    """
    require_board(board)
    if max(board.rows, board.cols) > MAX_SIDE:
        refusal = later("Cannot draw more than {limit} squares a side. Use a smaller board.")
        raise ValueError(say(refusal, limit=MAX_SIDE))

    def at(square: Any) -> Any:  # a pair is not checked: a fault's arrow may leave the board
        return board.square(square) if isinstance(square, str) else square

    squares = [board.square(square) for square in path]
    tints = {squares[0]: "start"} if squares else {}
    tints |= {at(square): role for square, role in (marks or {}).items()}
    layers = [_squares(board)]
    layers.append(_tiles({square: _role(role)[1] for square, role in tints.items()}))
    layers += [_strokes([squares], "path", 2.5)] if squares else []
    joined = _lines((at(a), at(b), *role) for a, b, *role in lines)
    layers.append(joined)
    layers += [_arrow(at(a), at(b), *role) for a, b, *role in arrows]
    if labels is not None and not isinstance(labels, Mapping):
        labels = {(r, c): text for r, row in enumerate(labels) for c, text in enumerate(row)}
    texts = {at(square): text for square, text in (labels or {}).items() if text is not None}
    standing = None if knight is None else board.square(knight)
    if first is not None and max(board.rows, board.cols) <= MAX_NUMBERED:
        steps = {square: step for step, square in enumerate(squares, first)}
        layers += [_disc(s, step) for s, step in steps.items() if s not in texts and s != standing]
    if joined or len(squares) > 1:  # so that no line runs through a label
        lettered = (s for s, text in texts.items() if s != standing and text != DOT)
        backs = {s: _role(tints[s])[1] if s in tints else PAPER for s in lettered}
        layers += [_circle(square, colour, "none") for square, colour in backs.items()]
    layers += [_text(*_centre(s), text, 17) for s, text in texts.items() if s != standing]
    if standing:
        layers.append(
            f'<path d="{KNIGHT_SHAPE}" fill="{INK}" stroke="{PAPER}" '
            f'transform="translate({standing[1] * CELL} {standing[0] * CELL})"/>'
        )
    title = description or caption or _title(board)
    details = _in_words(board, squares, texts, first)
    return frame(board, "".join(layers), axes, title, details, caption, width)


def _title(board: Board) -> str:
    return say("A {rows}x{cols} board", rows=board.rows, cols=board.cols)


def _in_words(
    board: Board, path: list[Square], labels: Mapping[Square, object], first: int | None
) -> str:
    """Return the board as text, for the SVG's description."""
    if max(board.rows, board.cols) > MAX_NUMBERED:
        return say("{rows} rows and {cols} columns.", rows=board.rows, cols=board.cols)
    steps = {square: step for step, square in enumerate(path, 1 if first is None else first)}
    return text_grid(board, {**steps, **labels})


def _role(role: str) -> tuple[str, str]:
    if role not in ROLES:
        refusal = later("Unknown role {role!r}. Choose one of {roles}.")
        raise ValueError(say(refusal, role=role, roles=", ".join(ROLES)))
    return ROLES[role]


def _centre(square: Square) -> tuple[int, int]:
    return square[1] * CELL + CELL // 2, square[0] * CELL + CELL // 2


def _squares(board: Board) -> str:
    # A dashed line as thick as a row paints every other square.
    stripes = "".join(
        f"M{CELL * (1 - row % 2)} {row * CELL + CELL // 2}H{board.cols * CELL}"
        for row in range(board.rows)
    )
    return (
        f'<rect width="{board.cols * CELL}" height="{board.rows * CELL}" fill="{LIGHT}" '
        f'stroke="{DARK}"/><path d="{stripes}" stroke="{DARK}" stroke-width="{CELL}" '
        f'stroke-dasharray="{CELL}"/>' + _tiles(dict.fromkeys(sorted(board.holes), HOLE))
    )


def _tiles(colours: Mapping[Square, str]) -> str:
    """Paint some squares. A thick outline rounds their corners."""
    routes: dict[str, str] = defaultdict(str)
    for (row, col), colour in colours.items():
        routes[colour] += f"M{col * CELL + 4} {row * CELL + 4}h32v32h-32z"
    return "".join(
        f'<path d="{route}" fill="{colour}" stroke="{colour}" stroke-width="6" '
        'stroke-linejoin="round"/>'
        for colour, route in routes.items()
    )


def _text(x: int, y: int, text: object, size: int) -> str:
    size = min(size, 62 // max(columns(str(text)), 1))
    return (
        f'<text x="{x}" y="{y}" dy=".35em" font-size="{size}" fill="{INK}">'
        f"{escape(str(text))}</text>"
    )


def _circle(square: Square, fill: str, stroke: str) -> str:
    x, y = _centre(square)
    return f'<circle cx="{x}" cy="{y}" r="12" fill="{fill}" stroke="{stroke}"/>'


def _disc(square: Square, step: int) -> str:
    number = _text(*_centre(square), step, 14 if step < 100 else 11)
    return _circle(square, PAPER, ROLES["path"][0]) + number


def _strokes(runs: Iterable[Sequence[Square]], role: str, thickness: float) -> str:
    route = "".join("M" + " ".join("{} {}".format(*_centre(s)) for s in run) for run in runs)
    return (
        f'<path d="{route}" fill="none" stroke="{_role(role)[0]}" '
        f'stroke-width="{thickness}" stroke-linejoin="round" stroke-linecap="round"/>'
    )


def _lines(lines: Iterable[Sequence[Any]]) -> str:
    """Draw (square, square) or (square, square, role), with one element for each run of a role."""
    return "".join(
        _strokes((line[:2] for line in same), role, 2 if role == "path" else 3.5)
        for role, same in groupby(lines, lambda line: [*line, "path"][2])
    )


def _arrow(a: Square, b: Square, role: str = "candidate") -> str:
    (x, y), (to_x, to_y) = _centre(a), _centre(b)
    angle = math.degrees(math.atan2(to_y - y, to_x - x))
    tip = math.hypot(to_x - x, to_y - y) - 12
    return (
        f'<path d="M12 -1.5H{tip - 10:.0f}V-6L{tip:.0f} 0L{tip - 10:.0f} 6V1.5H12z" '
        f'fill="{_role(role)[0]}" transform="translate({x} {y}) rotate({angle:.1f})"/>'
    )


def _window(board: Board) -> Board | None:
    """Return the top left corner of a board that is too large to draw whole."""
    if max(board.rows, board.cols) <= MAX_SIDE:
        return None
    return Board(min(board.rows, WINDOW), min(board.cols, WINDOW))


def _draw_window(
    board: Board, window: Board, moves: Iterable[tuple[Square, Square]], summary: str, titled: bool
) -> Drawing:
    shown = later("Only the top left {rows}x{cols} squares are shown.")
    note = say(shown, rows=window.rows, cols=window.cols)
    title = sentences([say("{tour}.", tour=summary), note])
    holes = _tiles({square: HOLE for square in window if square in board.holes})
    clip = f'<svg width="{window.cols * CELL}" height="{window.rows * CELL}">'
    layers = [_squares(window), holes, clip, _lines(moves), "</svg>"]
    return frame(window, "".join(layers), "numbers", title, summary, title if titled else note)


def picture_of(thing: Board | Tour, titled: bool = True) -> Drawing:
    """Return the picture that a notebook shows for a board or a tour."""
    if isinstance(thing, Board):
        window = _window(thing)
        return _draw_window(thing, window, [], _title(thing), titled) if window else draw(thing)
    tour, window = thing, _window(thing.board)
    if window:
        positions = [tour.index(square) for square in window if square in tour]
        moves = {move for k in positions for move in pairwise(tour[max(k - 1, 0) : k + 2])}
        return _draw_window(tour.board, window, sorted(moves), describe(tour), titled)
    return draw(
        tour.board,
        tour,
        lines=[(tour[-1], tour[0], "start")] if tour.is_closed else [],
        marks={tour[-1]: "path"} if tour.size > 1 else {},
        caption=describe(tour) if titled else "",
        description=describe(tour),
    )
