"""Draws charts with the standard library alone, for the pages of the book."""

import base64
import math
import struct
import zlib
from collections.abc import Iterator, Sequence
from typing import Any

from ..._support.widths import columns
from ..palette import DARK, INK, LIGHT, MUTED, PAPER
from ..picture import Picture, escape, figure
from .scales import Scale
from .shapes import HEAT_COLOURS, Bars, Chart, HeatMap, Image, Line, Plot, Tag, is_dark

INCH = 96
_MARKERS = {
    "o": "m-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
    "s": "m-3-3h6v6h-6z",
    "D": "m0-4l4 4-4 4-4-4z",
    "^": "m0-4l4 7h-8z",
    "v": "m0 4l4-7h-8z",
    "P": "m-4 0h8m-4-4v8",
    "x": "m-3-3l6 6m0-6l-6 6",
}


def _text(x: float, y: float, text: str, colour: str = INK, more: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" dy=".35em" fill="{colour}" {more}>{escape(text)}</text>'


def _path(route: str, stroke: str, width: float = 1, fill: str = "none") -> str:
    return f'<path d="{route}" stroke="{stroke}" stroke-width="{width:.1f}" fill="{fill}"/>'


def _line(line: Line, points: Sequence[tuple[float, float]]) -> str:
    places = [f"{x:.1f} {y:.1f}" for x, y in points]
    dots = "".join(f"M{place}{_MARKERS[line.marker]}" for place in places if line.marker)
    joined = _path("M" + "L".join(places), line.colour, line.width * 4 / 3) if places else ""
    return joined + (_path(dots, line.colour, 1.3, line.colour) if dots else "")


def _bars(bars: Bars, boxes: Sequence[tuple[float, float, float, float]]) -> str:
    route = "".join(f"M{a:.1f} {low:.1f}V{top:.1f}H{b:.1f}V{low:.1f}z" for a, b, low, top in boxes)
    if not bars.hatched:
        return _path(route, PAPER, 0.7, bars.colour)
    name = f"knights-hatch-{bars.colour[1:]}"
    return (
        f'<pattern id="{name}" width="7" height="7" patternUnits="userSpaceOnUse" '
        f'patternTransform="rotate(45)">{_path("M3 0V7", bars.colour, 2)}</pattern>'
    ) + _path(route, bars.colour, 1.3, f"url(#{name})")


def _mark(mark: Line | Bars | Tag, x: Scale, y: Scale) -> str:
    if isinstance(mark, Line):
        points = zip(mark.xs, mark.ys, strict=True)
        return _line(mark, [(x(a), y(b)) for a, b in points if x.holds(a) and y.holds(b)])
    if isinstance(mark, Bars):
        spans = enumerate(mark.heights, mark.first)
        return _bars(mark, [(x(n - 0.5), x(n + 0.5), y(0), y(h)) for n, h in spans if h])
    half = 3.5 * columns(mark.text) + 2
    box = f"M{x(mark.x) - half:.0f} {y(mark.y) - 8:.0f}h{2 * half}v16h{-2 * half}z"
    label = _text(x(mark.x), y(mark.y), mark.text, more='font-size="12"')
    return _path(box, DARK, 1, mark.colour) + label


def _extent(mark: Line | Bars | Tag) -> tuple[Sequence[Any], Sequence[float]]:
    if isinstance(mark, Bars):
        return [mark.first - 0.5, mark.first + len(mark.heights) - 0.5], [0, *mark.heights]
    return (mark.xs, mark.ys) if isinstance(mark, Line) else ([mark.x], [mark.y])


def _legend(plot: Plot, left: float, width: float) -> tuple[str, float]:
    """Return the legend, and the height that it takes."""
    parts, x, y = [], left, 16
    for mark in plot.named:
        room = 46 + 9 * columns(mark.name)
        if x > left and x + room > width:
            x, y = left, y + 20
        if isinstance(mark, Bars):
            parts.append(_bars(mark, [(x, x + 22, y + 6, y - 6)]))
        else:
            parts.append(_path(f"M{x} {y}h22", mark.colour, 2) + _line(mark, [(x + 11, y)]))
        parts.append(_text(x + 28, y, mark.name, more='text-anchor="start"'))
        x += room
    return "".join(parts), y + 18 if parts else 14


def _plot(plot: Plot, width: float, height: float) -> Iterator[str]:
    extents = list(map(_extent, plot.marks))
    y = Scale([v for _, ys in extents for v in ys], "y" in plot.log, plot.ylim, plot.yticks)
    x = Scale([v for xs, _ in extents for v in xs], "x" in plot.log, None, "whole", plot.xticks)
    left = 36 + 8 * max((len(text) for _, text in y.ticks), default=0)
    legend, top = _legend(plot, left, width)
    right, bottom = width - 16, height - (50 if x.ticks else 14)
    x.span, y.span = (left, right), (bottom, top)
    for value, text in y.ticks:
        yield _path(f"M{left} {y(value):.1f}H{right if plot.grid else left}", LIGHT)
        yield _path(f"M{left} {y(value):.1f}h-5", MUTED)
        yield _text(left - 8, y(value), text, MUTED, 'text-anchor="end"')
    for value, text in x.ticks:
        yield _path(f"M{x(value):.1f} {bottom}v5", MUTED) + _text(
            x(value), bottom + 15, text, MUTED
        )
    yield _path(f"M{left} {top}V{bottom}H{right if x.ticks else left}", MUTED)
    yield from (_mark(m, x, y) for m in sorted(plot.marks, key=lambda m: isinstance(m, Tag)))
    yield _text((left + right) / 2, height - 14, plot.xlabel)
    yield _text(-(top + bottom) / 2, 13, plot.ylabel, more='transform="rotate(-90)"') + legend


def _heat(shade: float) -> bytes:
    place = 2 * min(max(shade, 0), 1)
    half = min(int(place), 1)
    low, high = (bytes.fromhex(colour[1:]) for colour in HEAT_COLOURS[half : half + 2])
    return bytes(round(a + (b - a) * (place - half)) for a, b in zip(low, high, strict=True))


def _heat_map(chart: HeatMap, width: float, height: float) -> Iterator[str]:
    cell = (width - 38) / len(chart.shades[0])
    every = math.ceil(22 / cell)
    for row, shades in enumerate(chart.shades):
        y = 30 + (row + 0.5) * cell
        yield "" if row % every else _text(16, y, str(row), MUTED)
        for col, shade in enumerate(shades):
            x, fill = 30 + (col + 0.5) * cell, LIGHT if shade is None else f"#{_heat(shade).hex()}"
            box = f"M{x - cell / 2:.1f} {y - cell / 2:.1f}h{cell:.1f}v{cell:.1f}h-{cell:.1f}z"
            yield _path(box, fill, 0.5, fill)
            yield "" if row or col % every else _text(x, 18, str(col), MUTED)
            if chart.texts and (text := chart.texts[row][col]):
                size = f'font-size="{16 if len(text) < 3 else 12}"'
                yield _text(x, y, text, "white" if is_dark(shade) else INK, size)


def _png(rows: list[bytes]) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    header = struct.pack(">IIBBBBB", len(rows[0]) // 3, len(rows), 8, 2, 0, 0, 0)
    body = zlib.compress(b"".join(b"\0" + row for row in rows))
    return (
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", body) + chunk(b"IEND", b"")
    )


def _image(chart: Image, width: float, height: float) -> Iterator[str]:
    low, high = (min(map(min, chart.pixels)), max(map(max, chart.pixels))) if chart.heat else (0, 0)

    def colour(pixel: Any) -> bytes:
        if chart.heat:
            return _heat((pixel - low) / (high - low or 1))
        parts = pixel[:3] if isinstance(pixel, Sequence) else [pixel] * 3
        return bytes(min(max(int(part), 0), 255) for part in parts)

    data = base64.b64encode(_png([b"".join(map(colour, row)) for row in chart.pixels])).decode()
    yield (
        f'<image x="4" y="4" width="{width - 8:.0f}" height="{height - 8:.0f}" '
        f'style="image-rendering:pixelated" href="data:image/png;base64,{data}"/>'
    )


def picture(chart: Chart, description: str, caption: str) -> Picture:
    width, height = (round(inches * INCH) for inches in chart.size)
    draw: Any = {Plot: _plot, HeatMap: _heat_map, Image: _image}[type(chart)]
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'role="img" aria-label="{escape(description)}" style="max-width:100%;height:auto" '
        'font-family="system-ui,sans-serif" font-size="15" text-anchor="middle">'
        f'<rect width="{width}" height="{height}" rx="6" fill="{PAPER}"/>'
        f"{''.join(draw(chart, width, height))}</svg>"
    )
    return Picture(figure(svg, caption, width), description)
