"""The flow chart of backtracking as a loop."""

from .._support.messages import later, say
from .palette import INK, LIGHT, MUTED, PAPER, ROLES
from .picture import Picture, escape, figure

DESCRIPTION = later(
    "A flow chart. Place the start. If the board is full, that is a tour. Otherwise, if the "
    "knight's square has a direction left, take the next one, and place the knight if it leads to "
    "a free square. If no direction is left, undo the square; if the path is then empty, there is "
    "no tour. Repeat."
)


def _box(x: int, y: int, text: str, role: str | None = None) -> str:
    """A question has round ends. An action or an ending has corners and a colour."""
    lines = text.split("\n")
    line, fill = ROLES[role] if role else (MUTED, LIGHT)
    words = "".join(
        f'<text x="{x}" y="{y + 5 + 16 * i - 8 * (len(lines) - 1)}">{escape(words)}</text>'
        for i, words in enumerate(lines)
    )
    return (
        f'<rect x="{x - 72}" y="{y - 21}" width="144" height="42" rx="{4 if role else 21}" '
        f'fill="{fill}" stroke="{line}"/>{words}'
    )


def _arrow(route: str, label: str = "", x: int = 0, y: int = 0) -> str:
    return (
        f'<path d="{route}" fill="none" stroke="{MUTED}" stroke-width="1.5" '
        f'marker-end="url(#knights-flow-head)"/><text x="{x}" y="{y}" font-size="13">{label}</text>'
    )


def backtracking_chart() -> Picture:
    """Draw the loop that the book writes as `search_loop`."""
    parts = [
        _box(120, 35, say("Place the start"), "path"),
        _arrow("M120 56V84"),
        _box(120, 105, say("Board full?")),
        _arrow("M192 105H238", say("yes"), 213, 97),
        _box(310, 105, say("A tour"), "start"),
        _arrow("M120 126V174", say("no"), 134, 146),
        _box(120, 195, say("Any direction\nleft to try?")),
        _arrow("M192 195H238", say("no"), 213, 187),
        _box(310, 195, say("Undo this square"), "fault"),
        _arrow("M310 216V254"),
        _box(310, 275, say("Path empty?")),
        _arrow("M382 275H398V158H170V174", say("no"), 392, 292),
        _arrow("M310 296V334", say("yes"), 328, 318),
        _box(310, 355, say("No tour"), "other"),
        _arrow("M120 216V254", say("yes"), 138, 238),
        _box(120, 275, say("Record the next\ndirection as tried"), "candidate"),
        _arrow("M120 296V334"),
        _box(120, 355, say("Does it lead to\na free square?")),
        _arrow("M48 355H30V195H48", say("no"), 36, 372),
        _arrow("M120 376V414", say("yes"), 138, 398),
        _box(120, 435, say("Place the knight"), "path"),
        _arrow("M48 435H12V105H48"),
    ]
    description = say(DESCRIPTION)
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" '
        f'viewBox="0 0 412 470" role="img" aria-label="{escape(description)}" fill="{INK}" '
        'font-family="system-ui,sans-serif" font-size="14" text-anchor="middle" width="412" '
        'style="max-width:100%;height:auto"><marker id="knights-flow-head" refX="6" refY="3" '
        f'orient="auto" markerWidth="6" markerHeight="6"><path d="M0 0L6 3L0 6z" fill="{MUTED}"/>'
        f'</marker><rect width="412" height="470" rx="6" fill="{PAPER}"/>{"".join(parts)}</svg>'
    )
    return Picture(figure(svg, "", 412), description)
