"""The commands that find, check and count tours."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from .. import notation
from .._support.arguments import MAX_STORED
from .._support.files import deliver
from .._support.messages import later, say, sentences
from .._support.text import MAX_PRINTED, describe
from ..advanced.counting import MAX_STATES, count_tours
from ..advanced.estimating import estimate_tours
from ..advanced.solver import solve
from ..backtracking import MAX_STEPS, backtrack
from ..board import Board
from ..heuristics import warnsdorff
from ..notation.decoding import MAX_BYTES, text_of
from ..notation.reading import blocks_in
from ..notation.writing import require_readable, with_tour
from ..tour import GaveUp, NoTour, Tour
from ..view import readings
from ..view.proofs import draw_obstacle, obstacle_key
from ..view.surveys import INVALID, Survey
from ..view.svg import MAX_SIDE, picture_of
from . import arguments


def _png(tour: Tour) -> bytes:
    from ..view.charts.with_matplotlib import tour_png

    return with_tour(tour_png(tour), tour)


WRITERS: dict[str, Callable[[Tour], bytes]] = {
    ".txt": lambda tour: notation.to_text(tour).encode(),
    ".csv": lambda tour: notation.to_csv(tour).encode(),
    ".json": lambda tour: notation.to_json(tour).encode(),
    ".svg": lambda tour: with_tour(picture_of(tour).svg.encode(), tour),
    ".png": _png,
}


def add_commands(commands: Any) -> None:
    def command(
        name: str, about: str, epilog: str, run: Callable[[argparse.Namespace], int]
    ) -> Any:
        parser = commands.add_parser(name, help=about, description=about, epilog=epilog)
        parser.set_defaults(run=run)
        return parser

    solving = command(
        "solve",
        say("find a tour, or say why there is none"),
        say(
            "Example: knights solve 8x8 --start a1 --closed -o tour.svg. "
            "Exit status: 0 found, 1 there is none, 2 wrong usage, 3 gave up."
        ),
        run_solve,
    )
    checking = command(
        "check",
        say("say whether a program's output is a tour"),
        say(
            "Example: ./my_program | knights check. "
            "Exit status: 0 every tour in it is valid, 1 one is not, 2 unreadable, in doubt or "
            "wrong usage."
        ),
        run_check,
    )
    counting = command(
        "count",
        say("count the tours of a board up to 6 wide, or estimate them"),
        say(
            "Example: knights count 6x6 --closed. Exit status: 0 counted, 2 wrong usage, 3 gave up."
        ),
        run_count,
    )
    for parser in solving, counting:
        parser.add_argument(
            "size", type=arguments.size, metavar="SIZE", help=say("8, or 5x6 (rows first)")
        )
        parser.add_argument(
            "--start", type=arguments.square, metavar="SQUARE", help=say("a1, or row,col from 0")
        )
    solving.add_argument(
        "--end", type=arguments.square, metavar="SQUARE", help=say("the last square")
    )
    solving.add_argument("--closed", action="store_true", help=say("end one move from the start"))
    solving.add_argument("--method", choices=["auto", "backtrack", "warnsdorff"], default="auto")
    solving.add_argument(
        "--max-steps",
        type=arguments.positive,
        default=MAX_STEPS,
        metavar="N",
        help=say("a search's budget"),
    )
    solving.add_argument("-o", "--output", type=Path, metavar="FILE", help=", ".join(WRITERS))

    checking.add_argument(
        "file", nargs="?", default="-", metavar="FILE", help=say("by default, standard input")
    )
    checking.add_argument(
        "--size", type=arguments.size, help=say("the board, if the text does not show it")
    )
    checking.add_argument(
        "--first", type=int, choices=[0, 1], help=say("what the text counts from")
    )
    checking.add_argument(
        "--marks", choices=["holes", "unvisited"], help=say("what squares with no number are")
    )
    checking.add_argument(
        "--which", type=arguments.positive, metavar="N", help=say("one of several tours")
    )
    checking.add_argument(
        "-o", "--output", type=Path, metavar="FILE.svg", help=say("draw it, with any fault")
    )
    for parser in solving, checking:
        parser.add_argument(
            "--force", action="store_true", help=say("replace the output file if it exists")
        )

    counting.add_argument(
        "--closed", action="store_true", help=say("count cycles instead of numberings")
    )
    counting.add_argument("--estimate", action="store_true", help=say("estimate by random walks"))
    counting.add_argument(
        "--max-states",
        type=arguments.positive,
        default=MAX_STATES,
        metavar="N",
        help=say("the budget"),
    )
    for parser in solving, checking, counting:
        arguments.add_board_options(parser)


def save(path: Path, content: bytes, force: bool) -> None:
    if deliver({path.name: content}, path.parent, force):
        refusal = later("{path} exists, and was not replaced. Choose another name, or use --force.")
        raise ValueError(say(refusal, path=path))


def _find(options: argparse.Namespace) -> Tour:
    board = Board(*options.size, moves=options.piece, holes=options.hole)
    start = next(iter(board)) if options.start is None else options.start
    limits = {"closed": options.closed, "max_steps": options.max_steps}
    if options.method == "auto":
        return solve(board, start, end=options.end, **limits)
    if options.end is not None:
        raise ValueError(say("--end needs --method auto."))
    if options.method == "backtrack":
        return backtrack(board, start, **limits)
    tour = warnsdorff(board, start)
    if not (tour.is_closed if options.closed else tour.is_complete):
        words = later("Warnsdorff's rule gave up, which proves nothing. {tour}. Try --method auto.")
        raise GaveUp(say(words, tour=describe(tour)))
    return tour


def _save_reason(options: argparse.Namespace, error: NoTour) -> None:
    board = Board(*options.size, moves=options.piece, holes=options.hole)
    if options.output.suffix.lower() != ".svg" or max(board.rows, board.cols) > MAX_SIDE:
        note = later("Nothing was saved. The reason can be drawn as .svg, up to {side} a side.")
        print(say(note, side=MAX_SIDE))
        return
    start = None if options.closed else options.start or next(iter(board))
    picture = draw_obstacle(board, error.obstacle, start, str(error))
    save(options.output, picture.svg.encode(), options.force)
    drawn = say("The reason is drawn in {path}.", path=options.output)
    print(sentences([drawn, obstacle_key(error.obstacle)]))


def run_solve(options: argparse.Namespace) -> int:
    path = options.output
    if path and path.suffix.lower() not in WRITERS:
        refusal = later("Cannot write {name}. Its name must end in one of {endings}.")
        raise ValueError(say(refusal, name=path.name, endings=", ".join(WRITERS)))
    try:
        tour = _find(options)
    except NoTour as error:
        if path and error.obstacle:
            _save_reason(options, error)
        raise
    if path:
        if path.suffix.lower() not in (".svg", ".png"):
            require_readable(tour, as_json=path.suffix.lower() == ".json")
        save(path, WRITERS[path.suffix.lower()](tour), options.force)
        print(say("{tour}. Saved as {path}", tour=describe(tour), path=path))
    elif tour.size > (MAX_PRINTED if sys.stdout.isatty() else MAX_STORED):
        print(say("{tour}. It is too large to print here.", tour=describe(tour)))
    else:
        require_readable(tour, as_json=False)
        print(notation.to_text(tour), end="")
    return 0


def run_check(options: argparse.Namespace) -> int:
    if options.output and options.output.suffix.lower() != ".svg":
        refusal = later("Cannot write {name}. Its name must end in .svg.")
        raise ValueError(say(refusal, name=options.output.name))
    if options.file == "-" and sys.stdin.isatty():
        prompt = say("Paste the tour, then press Ctrl+D (on Windows, Ctrl+Z and Enter).")
        print(prompt, file=sys.stderr)
    source = sys.stdin.buffer.read(MAX_BYTES + 1) if options.file == "-" else Path(options.file)
    names = "size", "first", "which", "marks"
    chosen = {name: getattr(options, name) for name in names}
    found = Survey(blocks_in(text_of(source), moves=options.piece, holes=options.hole, **chosen))
    print(found)
    if reading := found.telling:
        if len(found.tours) == 1 or found.status == INVALID:
            print(readings.text_picture(reading))
        if options.output:
            drawing = readings.picture(reading) or picture_of(reading.tour)
            save(options.output, drawing.svg.encode(), options.force)
    return found.status


def run_count(options: argparse.Namespace) -> int:
    board = Board(*options.size, moves=options.piece, holes=options.hole)
    if not options.estimate:
        print(
            count_tours(
                board, start=options.start, closed=options.closed, max_states=options.max_states
            )
        )
    elif options.closed:
        raise ValueError(say("--estimate counts numberings, so it cannot be used with --closed."))
    else:
        print(estimate_tours(board, start=options.start))
    return 0
