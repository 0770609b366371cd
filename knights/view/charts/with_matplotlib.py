"""Draws charts with matplotlib, in one style."""

import base64
import io
import math
from typing import Any

import matplotlib
from cycler import cycler
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap, to_rgb
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from ...tour import Tour
from ..palette import DARK, HOLE, INK, LIGHT, MUTED, PAPER, ROLES, SERIES
from ..picture import Picture, escape, figure
from ..svg import MAX_NUMBERED, MAX_SIDE
from .lettering import give_fonts, svg_with_text
from .shapes import HEAT_COLOURS, Bars, Chart, HeatMap, Image, Line, Plot, Tag, is_dark

HEAT = LinearSegmentedColormap.from_list("knights", HEAT_COLOURS)

_STYLE: Any = {
    "font.size": 11.5,
    "figure.facecolor": PAPER,
    "axes.facecolor": PAPER,
    "axes.edgecolor": MUTED,
    "axes.labelcolor": INK,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.prop_cycle": cycler(color=SERIES),
    "xtick.color": MUTED,
    "ytick.color": MUTED,
}


def blank(xlabel: str = "", ylabel: str = "", size: tuple[float, float] = (5.4, 3.3)) -> Axes:
    with matplotlib.rc_context(_STYLE):
        axes = Figure(figsize=size, layout="constrained").subplots()
        axes.set(xlabel=xlabel, ylabel=ylabel)
        axes.tick_params(labelsize=11)
    return axes


def show(axes: Axes, description: str, caption: str = "") -> Picture:
    width = axes.figure.bbox.width / axes.figure.dpi * 96
    kind, content = ("png", _png(axes)) if give_fonts(axes) else ("svg+xml", svg_with_text(axes))
    image = (
        f'<img src="data:image/{kind};base64,{base64.b64encode(content).decode()}" '
        f'alt="{escape(description)}" width="{width:.0f}" '
        'style="max-width:100%;height:auto;border-radius:6px">'
    )
    return Picture(figure(image, caption, width), description)


def _mark(axes: Axes, mark: Line | Bars | Tag) -> None:
    if isinstance(mark, Line):
        style: Any = {"marker": mark.marker, "markersize": 4.5, "linewidth": mark.width}
        axes.plot(mark.xs, mark.ys, color=mark.colour, label=mark.name, **style)
    elif isinstance(mark, Bars):
        style = {"color": mark.colour, "edgecolor": PAPER, "linewidth": 0.5}
        if mark.hatched:
            style = {"fill": False, "hatch": "///", "edgecolor": mark.colour}
        places = range(mark.first, mark.first + len(mark.heights))
        axes.bar(places, mark.heights, 1, label=mark.name, **style)
    else:
        box = {"boxstyle": "round,pad=0.18", "facecolor": mark.colour, "edgecolor": DARK}
        axes.text(mark.x, mark.y, mark.text, ha="center", va="center", size=9, bbox=box)


def _plot(axes: Axes, plot: Plot) -> None:
    for mark in plot.marks:
        _mark(axes, mark)
    axes.set(xlabel=plot.xlabel, ylabel=plot.ylabel)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.set(**{f"{axis}scale": "log" for axis in "xy" if axis in plot.log})
    if plot.xticks is not None:
        axes.set_xticks(plot.xticks)
        axes.spines["bottom"].set_visible(bool(plot.xticks))
    if plot.ylim:
        axes.set_ylim(plot.ylim)
    if plot.yticks == "percent":
        axes.yaxis.set_major_formatter(PercentFormatter(1))
    elif plot.yticks == "whole":
        axes.yaxis.set_major_locator(MaxNLocator(12, integer=True))
    if plot.grid:
        axes.grid(axis="y", color=LIGHT)
    if plot.named:
        axes.legend(
            frameon=False, ncols=3, loc="lower left", bbox_to_anchor=(0, 1), columnspacing=1
        )


def _heat_map(axes: Axes, chart: HeatMap) -> None:
    values = [[math.nan if shade is None else shade for shade in row] for row in chart.shades]
    axes.imshow(values, cmap=HEAT.with_extremes(bad=LIGHT), vmin=0, vmax=1)
    if chart.texts:
        axes.set(xticks=range(len(values[0])), yticks=range(len(values)))
    for row, texts in enumerate(chart.texts):
        for col, text in enumerate(texts):
            colour, size = (
                "white" if is_dark(chart.shades[row][col]) else INK,
                12 if len(text) < 3 else 9,
            )
            axes.text(col, row, text, ha="center", va="center", color=colour, size=size)
    axes.tick_params(length=0, labeltop=True, labelbottom=False, labelsize=10)
    axes.spines[:].set_visible(False)


def _image(axes: Axes, chart: Image) -> None:
    scale: Any = {"cmap": HEAT} if chart.heat else {"cmap": "gray", "vmin": 0, "vmax": 255}
    axes.imshow(chart.pixels, interpolation="nearest", **scale)
    axes.set_axis_off()


def picture(chart: Chart, description: str, caption: str) -> Picture:
    axes = blank(size=chart.size)
    draw: Any = {Plot: _plot, HeatMap: _heat_map, Image: _image}[type(chart)]
    draw(axes, chart)
    return show(axes, description, caption)


def tour_png(tour: Tour) -> bytes:
    """Return a tour as a PNG file: its line, or on a large board, each square shaded by step."""
    board = tour.board
    side = max(board.rows, board.cols)
    axes = blank(size=(max(6 * board.cols / side, 0.6), max(6 * board.rows / side, 0.6)))
    axes.set_axis_off()
    if side > MAX_SIDE:
        axes.imshow([[step or 0 for step in row] for row in tour.grid()], cmap=HEAT)
    else:
        shades = [
            [
                to_rgb((LIGHT, DARK)[(r + c) % 2] if (r, c) in board else HOLE)
                for c in range(board.cols)
            ]
            for r in range(board.rows)
        ]
        axes.imshow(shades)
        rows, cols = zip(*tour, *tour[:1] * tour.is_closed, strict=True)
        axes.plot(cols, rows, color=ROLES["path"][0], linewidth=min(2, 25 / side))
        disc = {"boxstyle": "circle,pad=0.2", "facecolor": PAPER, "edgecolor": ROLES["path"][0]}
        for step, (row, col) in enumerate(tour if side <= MAX_NUMBERED else (), start=1):
            axes.text(col, row, str(step), ha="center", va="center", size=110 / side, bbox=disc)
    return _png(axes)


def _png(axes: Axes) -> bytes:
    canvas, png = axes.get_figure(root=True), io.BytesIO()
    assert canvas is not None
    canvas.savefig(png, format="png", dpi=150, facecolor=PAPER)
    return png.getvalue()
