"""Puts paper and axes round a drawn board, and cuts a long, thin one into bands that fit a page."""

import hashlib
import math
from dataclasses import dataclass

from .._support.messages import later, say
from .._support.names import letters
from ..board import Board
from .palette import MUTED, PAPER
from .picture import Drawing, escape, figure

CELL = 40
MAX_LABELLED = 24  # beyond this many squares a side, a whole board has no axes
BAND = 20  # squares along one band
_PHONE = 300  # pixels: the least width at which a picture is expected to be seen
_LEGIBLE = 9.5  # pixels: the least size of an axis's numbers at that width


@dataclass(frozen=True)
class _Band:
    rows: range
    cols: range


def _bands(board: Board) -> list[list[_Band]]:
    """Return the parts of the board as they are laid out, line by line."""
    rows, cols = range(board.rows), range(board.cols)
    short, long = sorted((board.rows, board.cols))
    if long <= MAX_LABELLED + 6 or long < 4 * short or short > BAND:
        return [[_Band(rows, cols)]]
    length = math.ceil(long / math.ceil(long / BAND))
    if board.cols == long:
        return [[_Band(rows, cols[n : n + length])] for n in cols[::length]]
    parts, abreast = [_Band(rows[n : n + length], cols) for n in rows[::length]], 24 // (short + 1)
    return [parts[n : n + max(abreast, 1)] for n in range(0, len(parts), max(abreast, 1))]


def _axes(board: Board, band: _Band, names: bool, size: float) -> str:
    """Number a band's columns and rows: every one, or as many as there is room for."""
    widest = len(str(band.cols[-1]))
    across, down = math.ceil(size * (0.65 * widest + 0.5) / CELL), math.ceil(size * 1.1 / CELL)
    top = (
        f'<text x="{(n + 0.5) * CELL:.0f}" y="{-0.45 * size:.0f}">'
        f"{letters(col) if names else col}</text>"
        for n, col in list(enumerate(band.cols))[::across]
    )
    left = (
        f'<text x="{-0.45 * size:.0f}" y="{(n + 0.5) * CELL + 0.35 * size:.0f}">'
        f"{board.rows - row if names else row}</text>"
        for n, row in list(enumerate(band.rows))[::down]
    )
    return (
        f'<g font-size="{size:.0f}" fill="{MUTED}">{"".join(top)}'
        f'<g text-anchor="end">{"".join(left)}</g></g>'
    )


def frame(
    board: Board,
    layers: str,
    axes: str | None,
    title: str,
    details: str,
    caption: str,
    width: int | None = None,
) -> Drawing:
    """Return a board's layers as a picture. `title` and `details` say in words what it shows."""
    if axes not in ("numbers", "names", None):
        raise ValueError(say("axes must be 'numbers', 'names' or None, not {axes!r}.", axes=axes))
    lines = _bands(board)
    first, is_cut = lines[0][0], len(lines) * len(lines[0]) > 1
    axes = axes if is_cut or max(board.rows, board.cols) <= MAX_LABELLED else None
    size = 13.0
    for _ in range(4):  # larger numbers need a wider margin, which shrinks them again
        left, top = size * (0.6 * len(str(board.rows - (axes != "names"))) + 1.1), size * 1.7
        step = left + len(first.cols) * CELL + 6, top + len(first.rows) * CELL + 12
        across, down = step[0] * len(lines[0]), step[1] * len(lines)
        tallest = 640 * (len(lines) if len(first.rows) > len(first.cols) else 1 + is_cut)
        shown = width or min(max(across, min(1.2 * across, 300)), 560, tallest * across / down)
        size = max(13, _LEGIBLE * across / min(shown, _PHONE)) if axes else 13
    name, parts = f"knights-{hashlib.sha256(layers.encode()).hexdigest()[:10]}", []
    for y, line in enumerate(lines):
        for x, band in enumerate(line):
            box = [CELL * n for n in (band.cols[0], band.rows[0], len(band.cols), len(band.rows))]
            window = '<svg viewBox="{0} {1} {2} {3}" width="{2}" height="{3}">'.format(*box)
            body = f'{window}<use href="#{name}"/></svg>' if is_cut else layers
            body += _axes(board, band, axes == "names", size) if axes else ""
            place = f"{x * step[0] + left:.0f} {y * step[1] + top:.0f}"
            parts.append(f'<g transform="translate({place})">{body}</g>')
    if is_cut:
        parts.insert(0, f'<defs><g id="{name}">{layers}</g></defs>')
        cut = later("The board is long, so it is cut into {count} parts.")
        caption = "\n".join(filter(None, [caption, say(cut, count=sum(map(len, lines)))]))
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {across:.0f} {down:.0f}" '
        f'width="{shown:.0f}" height="{shown * down / across:.0f}" role="img" '
        f'aria-label="{escape(title)}" style="max-width:100%;height:auto" '
        f'font-family="system-ui,sans-serif" text-anchor="middle"><desc>{escape(details)}</desc>'
        f'<rect width="{across:.0f}" height="{down:.0f}" rx="6" fill="{PAPER}"/>'
        f"{''.join(parts)}</svg>"
    )
    room = max(
        shown, min(4 * len(caption), 360)
    )  # a long caption must not become a column of words
    return Drawing(figure(svg, caption, room), title, svg)
