"""Tours as text, CSV and JSON, and JSON back again."""

import json
import zlib

from .._support.arguments import pair
from .._support.messages import later, say
from .._support.text import grid_text
from ..board import Board, Square
from ..tour import Tour
from .decoding import MAX_BYTES

FORMAT = "knights-tour"
VERSION = 1
MAX_PICTURED = 20_000  # squares; the picture of a longer tour does not carry it


def to_text(tour: Tour) -> str:
    """Return the grid numbered from 1."""
    return grid_text(tour) + "\n"


def to_csv(tour: Tour) -> str:
    """Return the grid numbered from 1, with # on a hole and a dot where there is no step."""
    return "".join(",".join(line.split()) + "\n" for line in grid_text(tour).splitlines())


def to_json(tour: Tour) -> str:
    """Return the tour with its board, piece and holes, and the version of this format."""
    board = tour.board
    data = {
        "format": FORMAT,
        "version": VERSION,
        "rows": board.rows,
        "cols": board.cols,
        "moves": board.moves,
        "holes": sorted(board.holes),
        "squares": list(tour),
    }
    return json.dumps(data) + "\n"


def with_tour(picture: bytes, tour: Tour) -> bytes:
    """Return an SVG or PNG file with the tour's JSON as its metadata, so that it can be read."""
    if tour.size > MAX_PICTURED:
        return picture
    saved = to_json(tour).strip().encode()
    if picture.startswith(b"<svg"):
        return b"%s<metadata>%s</metadata></svg>" % (picture.removesuffix(b"</svg>"), saved)
    chunk = b"tEXtComment\0" + saved
    length, check = (number.to_bytes(4) for number in (len(chunk) - 4, zlib.crc32(chunk)))
    return picture[:-12] + length + chunk + check + picture[-12:]  # before the closing chunk


def require_readable(tour: Tour, as_json: bool) -> None:
    """Refuse to write what would be too large to read again."""
    board = tour.board
    each = len(f"[{board.rows - 1}, {board.cols - 1}], " if as_json else f"{tour.size} ")
    if board.rows * board.cols * each > MAX_BYTES:
        refusal = later(
            "This tour would take more than {megabytes} MB, which is too large to read again. "
            "In Python, tour[k] gives any one of its squares."
        )
        raise ValueError(say(refusal, megabytes=MAX_BYTES // 10**6))


def from_json(text: str) -> tuple[Board, list[Square]]:
    """Return the board and the squares, which are not yet checked."""
    try:
        data = json.JSONDecoder().raw_decode(text, text.index("{"))[0]
        if data["version"] == VERSION:
            board = Board(data["rows"], data["cols"], moves=data["moves"], holes=data["holes"])
            return board, [pair(square) for square in data["squares"]]
    except KeyError as error:
        raise ValueError(say("This saved tour has no {name} field.", name=error)) from None
    except (TypeError, ValueError, RecursionError) as error:
        raise ValueError(say("This saved tour cannot be read: {reason}", reason=error)) from None
    refusal = later(
        "This saved tour cannot be read: it has format version {found!r}, and this release "
        "reads {known}. Upgrade the knights package."
    )
    raise ValueError(say(refusal, found=data["version"], known=VERSION))
