"""Small diagrams with no board: call stacks, and trees of choices."""

from collections.abc import Mapping, Sequence
from typing import Any

from .._support.widths import columns
from .palette import INK, LIGHT, MUTED, PAPER, ROLES
from .picture import Picture, escape, figure, side_by_side

__all__ = ["stacks", "tree"]

Node = Sequence[Any]  # (label, the nodes below it) or (label, the nodes below it, role)

_LETTER, _LINE = 8.5, 18  # pixels


def _box(x: float, y: float, width: float, label: str, role: str) -> str:
    """Draw a box with its top centre at a point."""
    lines = label.split("\n")
    stroke, fill = ROLES[role] if role else (MUTED, LIGHT)
    texts = (
        f'<text x="{x:.0f}" y="{y + _LINE * n:.0f}">{escape(line)}</text>'
        for n, line in enumerate(lines, 1)
    )
    return (
        f'<rect x="{x - width / 2:.0f}" y="{y:.0f}" width="{width:.0f}" rx="5" '
        f'height="{_LINE * len(lines) + 9}" fill="{fill}" stroke="{stroke}" '
        f'stroke-width="{2 if role else 1}"/>{"".join(texts)}'
    )


def _picture(body: str, width: float, height: float, caption: str, words: str) -> Picture:
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" '
        f'viewBox="0 0 {width:.0f} {height:.0f}" width="{width:.0f}" role="img" '
        f'aria-label="{escape(words)}" style="max-width:100%;height:auto" font-size="14" '
        f'font-family="ui-monospace,monospace" text-anchor="middle" fill="{INK}">'
        f'<rect width="100%" height="100%" rx="6" fill="{PAPER}"/>{body}</svg>'
    )
    return Picture(figure(svg, caption, max(width, min(4 * columns(caption), 420))), words)


def stacks(moments: Mapping[str, Sequence[str]]) -> Picture:
    """Draw a call stack for each caption. Its calls are listed with the oldest first."""
    wide = _LETTER * max(columns(call) for calls in moments.values() for call in calls) + 10
    high = 31 * max(map(len, moments.values())) + 10

    def stack(caption: str, calls: Sequence[str]) -> Picture:
        boxes = (
            _box(wide / 2 + 6, high - 31 * n - 2, wide, call, "path" * (n == len(calls)))
            for n, call in enumerate(calls, 1)
        )
        return _picture("".join(boxes), wide + 12, high, caption, "\n".join([caption, *calls]))

    return side_by_side(*(stack(*moment) for moment in moments.items()))


def tree(root: Node, caption: str) -> Picture:
    """Draw a tree of (label, the nodes below it). A node may have a role as its third item.

    >>> tree(("a", [("b", []), ("c", [], "fault")]), "Two choices")
    Two choices
    """

    def labels(node: Node) -> list[str]:
        return [node[0], *(label for below in node[1] for label in labels(below))]

    lines = [label.split("\n") for label in labels(root)]
    wide = _LETTER * max(columns(line) for some in lines for line in some) + 14
    high = _LINE * max(map(len, lines)) + 9
    shapes, ends = list[str](), list[float]()

    def place(node: Node, y: float) -> float:
        """Draw a node above the middle of those below it. Return its x."""
        xs = [place(below, y + high + 24) for below in node[1]]
        x = (xs[0] + xs[-1]) / 2 if xs else (len(ends) + 0.5) * (wide + 6) + 4
        ends.extend([] if xs else [y + high + 8])
        route = "".join(f"M{x:.0f} {y + _LINE:.0f}L{to:.0f} {y + high + 24:.0f}" for to in xs)
        shapes.append(f'<path d="{route}" stroke="{MUTED}"/>')
        shapes.append(_box(x, y, wide, node[0], [*node, ""][2]))
        return x

    place(root, 8)
    return _picture("".join(shapes), len(ends) * (wide + 6) + 8, max(ends), caption, caption)
