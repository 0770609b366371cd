"""What a chart can hold. Sizes are in inches, and widths of lines in points."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

HEAT_COLOURS = ("#eef5fb", "#8fc1e6", "#0a4f85")
MARKERS = "osD^vP"


@dataclass(frozen=True)
class Line:
    xs: Sequence[Any]
    ys: Sequence[float]
    colour: str
    name: str = ""  # for the legend
    marker: str = ""  # one of MARKERS, or "x"
    width: float = 1.5


@dataclass(frozen=True)
class Bars:
    """A bar for each whole number from `first`. Hatched bars let those behind them show."""

    first: int
    heights: Sequence[int]
    colour: str
    name: str
    hatched: bool


@dataclass(frozen=True)
class Tag:
    """A few characters in a box."""

    x: float
    y: float
    text: str
    colour: str


@dataclass(frozen=True)
class Plot:
    marks: Sequence[Line | Bars | Tag]
    xlabel: str = ""
    ylabel: str = ""
    size: tuple[float, float] = (5.4, 3.3)
    log: str = ""  # the axes that are logarithmic
    xticks: Sequence[float] | None = None  # whole numbers by default; if empty, there is no axis
    ylim: tuple[float, float] | None = None  # (bottom, top)
    yticks: str = "any"  # or "whole", or "percent"
    grid: bool = False

    @property
    def named(self) -> list[Line | Bars]:
        """The marks that the legend shows. One alone needs none."""
        named = [mark for mark in self.marks if not isinstance(mark, Tag) and mark.name]
        return named if len(named) > 1 else []


@dataclass(frozen=True)
class HeatMap:
    """`shades` run from 0 to 1, or are None. `texts` may be empty."""

    shades: Sequence[Sequence[float | None]]
    texts: Sequence[Sequence[str]]

    @property
    def size(self) -> tuple[float, float]:
        rows, cols = len(self.shades), len(self.shades[0])
        cell = min(0.4, 5 / max(rows, cols))
        return cols * cell + 0.4, rows * cell + 0.4


@dataclass(frozen=True)
class Image:
    """Rows of pixels: grey or colour from 0 to 255, or with `heat`, any numbers."""

    pixels: Any
    heat: bool
    size: tuple[float, float]


Chart = Plot | HeatMap | Image


def is_dark(shade: float | None) -> bool:
    """Return whether text on this shade must be white."""
    return (shade or 0) > 0.72
