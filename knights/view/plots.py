"""Heat maps, search trees and experiments, drawn by matplotlib in one style.

Each function returns a picture, and takes a description for readers who cannot see it.
"""

import base64
import io
import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Any

import matplotlib
from cycler import cycler
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap, LogNorm, to_rgb
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from .._support.messages import say, sentences
from ..backtracking import Step
from ..board import Board
from ..tour import Tour
from .palette import DARK, HOLE, INK, LIGHT, MUTED, PAPER, ROLES, SERIES
from .picture import Picture, escape, figure
from .svg import MAX_NUMBERED, MAX_SIDE
from .trees import search_tree

__all__ = ["chart", "curves", "heat_map", "histogram", "image", "show", "success_rates", "tree"]

HEAT = LinearSegmentedColormap.from_list("knights", ["#eef5fb", "#8fc1e6", "#0a4f85"])
MARKERS = "osD^vP"
MAX_TREE_STEPS = 4_000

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


def chart(xlabel: str = "", ylabel: str = "", size: tuple[float, float] = (5.4, 3.3)) -> Axes:
    """Return empty matplotlib axes in the book's style. Draw on them, then call `show`."""
    with matplotlib.rc_context(_STYLE):
        axes = Figure(figsize=size, layout="constrained").subplots()
        axes.set(xlabel=xlabel, ylabel=ylabel)
        axes.tick_params(labelsize=11)
    return axes


def show(axes: Axes, description: str, caption: str = "") -> Picture:
    """Turn a chart into a picture with a description."""
    width = axes.figure.bbox.width / axes.figure.dpi * 96
    image = (
        f'<img src="data:image/png;base64,{base64.b64encode(_png(axes)).decode()}" '
        f'alt="{escape(description)}" width="{width:.0f}" '
        'style="max-width:100%;height:auto;border-radius:6px">'
    )
    return Picture(figure(image, caption, width), description)


def heat_map(
    table: Sequence[Sequence[float | None]],
    description: str,
    *,
    caption: str = "",
    labels: Sequence[Sequence[object]] | None = None,
    top: float | None = None,
    log: bool = False,
) -> Picture:
    """Shade a list of rows, darkest at the value `top`, and write the values or `labels` on it."""
    rows, cols = len(table), len(table[0])
    cell = min(0.4, 5 / max(rows, cols))
    axes = chart(size=(cols * cell + 0.4, rows * cell + 0.4))
    values = [[math.nan if value is None else value for value in row] for row in table]
    scale: Any = {"norm": LogNorm(vmax=top)} if log else {"vmin": 0, "vmax": top}
    image: Any = axes.imshow(values, cmap=HEAT.with_extremes(bad=LIGHT), **scale)
    if max(rows, cols) <= 16:
        axes.set(xticks=range(cols), yticks=range(rows))
        for row in range(rows):
            for col in range(cols):
                value = table[row][col]
                text = str(labels[row][col] if labels else "" if value is None else value)
                colour = "white" if value and image.norm(value) > 0.72 else INK
                size = 12 if len(text) < 3 else 9
                axes.text(col, row, text, ha="center", va="center", color=colour, size=size)
    axes.tick_params(length=0, labeltop=True, labelbottom=False, labelsize=10)
    axes.spines[:].set_visible(False)
    return show(axes, description, caption)


def image(pixels: Any, caption: str, *, heat: bool = False, inches: float = 3.2) -> Picture:
    """Show an array as a picture: grey or colour from 0 to 255, or with `heat`, any numbers."""
    axes = chart(size=(inches, inches * len(pixels) / len(pixels[0])))
    scale: Any = {"cmap": HEAT} if heat else {"cmap": "gray", "vmin": 0, "vmax": 255}
    axes.imshow(pixels, interpolation="nearest", **scale)
    axes.set_axis_off()
    return show(axes, caption, caption)


def histogram(
    samples: Mapping[str, Sequence[int]], description: str, *, xlabel: str, ylabel: str
) -> Picture:
    """Show how often each whole number occurs, in one or more named samples."""
    axes = chart(xlabel, ylabel)
    low, high = min(map(min, samples.values())), max(map(max, samples.values()))
    edges = [value - 0.5 for value in range(low, high + 2)]
    for index, (name, values) in enumerate(samples.items()):
        axes.hist(values, edges, label=name, alpha=0.75, hatch="//" * index, edgecolor=PAPER)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    _legend(axes, len(samples))
    return show(axes, description)


def curves(
    series: Mapping[str, Mapping[Any, float]],
    description: str,
    *,
    xlabel: str,
    ylabel: str,
    log: str = "",
) -> Picture:
    """Plot named {x: y} series. `log` names the axes that are logarithmic: "x", "y" or "xy"."""
    axes = chart(xlabel, ylabel)
    for index, (name, points) in enumerate(series.items()):
        marker = MARKERS[index % len(MARKERS)] if len(points) <= 40 else ""
        axes.plot(list(points), list(points.values()), marker=marker, markersize=4.5, label=name)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    if "x" in log:
        axes.set_xscale("log")
    if "y" in log:
        axes.set_yscale("log")
    axes.grid(axis="y", color=LIGHT)
    _legend(axes, len(series))
    return show(axes, description)


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """Return Wilson's 95% interval for a rate. It stays honest at 0% and 100%.

    >>> [round(end, 3) for end in wilson(20, 20)]
    [0.839, 1.0]
    """
    z = 1.96
    middle = successes + z * z / 2
    spread = z * math.sqrt(successes * (trials - successes) / trials + z * z / 4)
    return (middle - spread) / (trials + z * z), (middle + spread) / (trials + z * z)


def success_rates(
    series: Mapping[str, Mapping[int, tuple[int, int]]], description: str, *, xlabel: str
) -> Picture:
    """Plot named {x: (successes, trials)} series, with 95% error bars."""
    axes = chart(xlabel, say("tours finished"), size=(5.4, 3.7))
    xs = [x for points in series.values() for x in points]
    for index, (name, points) in enumerate(series.items()):
        shift = (index - (len(series) - 1) / 2) * (max(xs) - min(xs) or 1) / 110
        rates = [won / trials for won, trials in points.values()]
        ends = [wilson(*point) for point in points.values()]
        bars = [[abs(r - end[side]) for r, end in zip(rates, ends, strict=True)] for side in (0, 1)]
        style = MARKERS[index % len(MARKERS)] + "-"
        axes.errorbar([x + shift for x in points], rates, bars, fmt=style, elinewidth=1, label=name)
    axes.set(ylim=(-0.03, 1.03), xticks=sorted(set(xs)))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="y", color=LIGHT)
    _legend(axes, len(series))
    return show(axes, description)


def tree(board: Board, steps: Iterable[Step], description: str, *, caption: str = "") -> Picture:
    """Draw a search from its steps: the start at the top, tours in blue, dead ends crossed."""
    recorded = list(islice(steps, MAX_TREE_STEPS + 1))
    if len(recorded) > MAX_TREE_STEPS:
        cut = say("Only the first {limit:,} steps are drawn.", limit=MAX_TREE_STEPS)
        caption = sentences([caption, cut])
    nodes = search_tree(recorded[:MAX_TREE_STEPS])
    parents = {node.parent for node in nodes}
    on_tour = {index for index, node in enumerate(nodes) if node.depth == board.size}
    for index in reversed(range(len(nodes))):
        if index in on_tour and (parent := nodes[index].parent) is not None:
            on_tour.add(parent)
    named = len(nodes) <= 120 and board.size <= 16
    axes = chart(ylabel=say("squares on the path"), size=(5.6, 4.8 if named else 3.4))
    for index, node in enumerate(nodes):
        line, tint = ROLES["path"] if index in on_tour else (MUTED, LIGHT)
        if node.parent is not None:
            above = nodes[node.parent]
            across, down = [above.x, node.x, node.x], [above.depth, above.depth + 0.4, node.depth]
            axes.plot(across, down, color=line, linewidth=2 if index in on_tour else 0.8)
        if index not in parents and index not in on_tour:
            axes.plot(node.x, node.depth + 0.55 * named, "x", color=ROLES["fault"][0], markersize=5)
        if named:
            box = {"boxstyle": "round,pad=0.18", "facecolor": tint, "edgecolor": DARK}
            text = "{},{}".format(*node.square)
            axes.text(node.x, node.depth, text, ha="center", va="center", size=9, bbox=box)
    axes.set(xticks=[], ylim=(board.size + 0.9, 0.3))
    axes.yaxis.set_major_locator(MaxNLocator(12, integer=True))
    axes.spines["bottom"].set_visible(False)
    return show(axes, description, caption)


def tour_png(tour: Tour) -> bytes:
    """Return a tour as a PNG file: its line, or on a large board, each square shaded by step."""
    board = tour.board
    side = max(board.rows, board.cols)
    axes = chart(size=(max(6 * board.cols / side, 0.6), max(6 * board.rows / side, 0.6)))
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


def _legend(axes: Axes, entries: int) -> None:
    if entries > 1:
        axes.legend(
            frameon=False, ncols=3, loc="lower left", bbox_to_anchor=(0, 1), columnspacing=1
        )
