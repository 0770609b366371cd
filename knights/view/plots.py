"""Heat maps, search trees and experiments, in one style.

Each function returns a picture, and takes a description for readers who cannot see it. matplotlib
draws them in a notebook. In a page of the book, which has no matplotlib, they are drawn as SVG.
"""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle, islice
from typing import Any

from .._support.messages import say, sentences
from ..board import Board
from .charts import drawn
from .charts.shapes import MARKERS, Bars, HeatMap, Image, Line, Plot, Tag
from .palette import LIGHT, MUTED, ROLES, SERIES
from .picture import Picture
from .trees import Step, search_tree

__all__ = ["chart", "curves", "heat_map", "histogram", "image", "show", "success_rates", "tree"]

MAX_TREE_STEPS = 4_000


def chart(xlabel: str = "", ylabel: str = "", size: tuple[float, float] = (5.4, 3.3)) -> Any:
    """Return empty matplotlib axes in the book's style. Draw on them, then call `show`."""
    from .charts import with_matplotlib

    return with_matplotlib.blank(xlabel, ylabel, size)


def show(axes: Any, description: str, caption: str = "") -> Picture:
    """Turn matplotlib axes into a picture with a description."""
    from .charts import with_matplotlib

    return with_matplotlib.show(axes, description, caption)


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
    scale = math.log if log else float

    def is_shaded(value: float | None) -> bool:
        return value is not None and not math.isnan(value) and (value > 0 or not log)

    values = [scale(value or 0) for row in table for value in row if is_shaded(value)]
    low = min(values, default=0) if log else 0
    span = (max(values, default=0) if top is None else scale(top)) - low or 1
    shades = [
        [(scale(v or 0) - low) / span if is_shaded(v) else None for v in row] for row in table
    ]
    texts = [
        ["" if value is None else str(value) for value in row]
        for row in (table if labels is None else labels)
    ]
    fits = max(len(table), len(table[0])) <= 16
    return drawn(HeatMap(shades, texts if fits else []), description, caption)


def image(pixels: Any, caption: str, *, heat: bool = False, inches: float = 3.2) -> Picture:
    """Show rows of pixels: grey or colour from 0 to 255, or with `heat`, any numbers."""
    size = inches, inches * len(pixels) / len(pixels[0])
    return drawn(Image(pixels, heat, size), caption, caption)


def histogram(
    samples: Mapping[str, Sequence[int]], description: str, *, xlabel: str, ylabel: str
) -> Picture:
    """Show how often each whole number occurs, in one or more named samples."""
    low, high = int(min(map(min, samples.values()))), round(max(map(max, samples.values())))
    bars: list[Bars] = []
    for (name, values), colour in zip(samples.items(), cycle(SERIES)):
        counts = Counter(math.floor(value + 0.5) for value in values)
        heights = [counts[value] for value in range(low, high + 1)]
        bars.append(Bars(low, heights, colour, str(name), hatched=bool(bars)))
    return drawn(Plot(bars, xlabel, ylabel), description)


def curves(
    series: Mapping[str, Mapping[Any, float]],
    description: str,
    *,
    xlabel: str,
    ylabel: str,
    log: str = "",
) -> Picture:
    """Plot named {x: y} series. `log` names the axes that are logarithmic: "x", "y" or "xy"."""
    lines = [
        Line(list(points), list(points.values()), colour, str(name), marker * (len(points) <= 40))
        for (name, points), colour, marker in zip(series.items(), cycle(SERIES), cycle(MARKERS))
    ]
    return drawn(Plot(lines, xlabel, ylabel, log=log, grid=True), description)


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
    xs, lines = sorted({x for points in series.values() for x in points}), []
    for index, (name, points) in enumerate(series.items()):
        colour, marker = SERIES[index % len(SERIES)], MARKERS[index % len(MARKERS)]
        shift = (index - (len(series) - 1) / 2) * (xs[-1] - xs[0] or 1) / 110
        rates = [won / trials for won, trials in points.values()]
        lines.append(Line([x + shift for x in points], rates, colour, str(name), marker))
        lines += [Line([x + shift] * 2, wilson(*points[x]), colour, width=1) for x in points]
    axes: Any = {"xticks": xs, "ylim": (-0.03, 1.03), "yticks": "percent", "grid": True}
    return drawn(Plot(lines, xlabel, say("tours finished"), (5.4, 3.7), **axes), description)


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
    marks: list[Line | Tag] = []
    for index, node in enumerate(nodes):
        line, tint = ROLES["path"] if index in on_tour else (MUTED, LIGHT)
        if node.parent is not None:
            above = nodes[node.parent]
            across, down = [above.x, node.x, node.x], [above.depth, above.depth + 0.4, node.depth]
            marks.append(Line(across, down, line, width=2 if index in on_tour else 0.8))
        if index not in parents and index not in on_tour:
            marks.append(Line([node.x], [node.depth + 0.55 * named], ROLES["fault"][0], marker="x"))
        if named:
            marks.append(Tag(node.x, node.depth, "{},{}".format(*node.square), tint))
    axes: Any = {"xticks": [], "ylim": (board.size + 0.9, 0.3), "yticks": "whole"}
    size = 5.6, 4.8 if named else 3.4
    return drawn(Plot(marks, "", say("squares on the path"), size, **axes), description, caption)
