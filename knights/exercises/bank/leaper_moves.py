"""From the chapter "other-pieces"."""

from random import Random

from ..._support.messages import later, say
from ...board import Move
from ...watching.values import Args
from ..exercise import Exercise, Mistake
from ..judges import any_order
from ..reasons import of_input


def leaper_moves(a: int, b: int) -> list[Move]:
    moves = set()
    for down, across in [(a, b), (b, a)]:
        for dr in [down, -down]:
            for dc in [across, -across]:
                moves.add((dr, dc))
    return list(moves)


def _draw(dice: Random) -> Args:
    return dice.choice([(dice.randint(0, 6), dice.randint(1, 6)), (dice.randint(1, 6), 0)])


def _why(a: int, b: int) -> str:
    template = later(
        "A move goes exactly {a} along one axis and {b} along the other, each with either sign. "
        "Each move is listed once."
    )
    return say(template, a=a, b=b)


def _parts_alone(a: int, b: int) -> list[tuple[int, int]]:
    parts = {a, -a, b, -b}
    return [(dr, dc) for dr in parts for dc in parts]


EXERCISE = Exercise(
    "leaper_moves",
    leaper_moves,
    lambda: [(1, 2), (2, 3), (0, 1), (2, 2), (1, 9)],
    draw=_draw,
    why=of_input(_why),
    hints=[
        "There are two ways to lay the leap, and two signs for each part.",
        "A set drops repeats.",
    ],
    reasoning="When one part is 0, or both are equal, the eight combinations hold only four "
    "different moves. A repeat would make a search count every tour many times over.",
    judge=any_order,
    mistakes=[
        Mistake(
            "Each part may be `a` or `b`, whatever the other is. If one is `a`, the other must be "
            "`b`.",
            _parts_alone,
            id="parts-alone",
        ),
        Mistake(
            "When `a` equals `b`, (a, b) and (b, a) are the same leap, so each move is listed "
            "twice.",
            {"return list(moves)": "return list(moves) * (2 if a == b else 1)"},
            id="equal-parts",
        ),
        Mistake(
            "When a part of the leap is 0, its negative is the same number, so each move is "
            "listed twice.",
            {"return list(moves)": "return list(moves) * (1 if a and b else 2)"},
            id="zero-has-no-sign",
        ),
        Mistake(
            "Some moves are listed twice.", {"set()": "[]", ".add": ".append"}, id="moves-repeated"
        ),
        Mistake(
            "The leap can lie either way: (a, b) or (b, a).",
            {", (b, a)]": "]"},
            id="one-way-of-lying",
        ),
        Mistake(
            "Both parts always have the same sign. Each can be negative by itself.",
            {"[across, -across]": "[across if dr == down else -across]"},
            id="signs-together",
        ),
        Mistake(
            "Every move of the same straight length is taken. But (3, 4) is as long as (0, 5), "
            "and is another leaper.",
            {
                "list(moves)": "[\n"
                "        (r, c) for r in range(-20, 21) for c in range(-20, 21)\n"
                "        if r * r + c * c == a * a + b * b\n"
                "    ]"
            },
            id="same-length",
        ),
        Mistake(
            "Every move whose two parts add up to `a + b` is taken. The parts must be `a` and `b` "
            "themselves.",
            {"[(a, b), (b, a)]": "[(n, a + b - n) for n in range(a + b + 1)]"},
            id="same-total",
        ),
        Mistake(
            "Only the four quarter turns of `(a, b)` are made. Their mirror images, such as `(b, "
            "a)`, are moves too.",
            {"list(moves)": "list({(a, b), (b, -a), (-a, -b), (-b, a)})"},
            id="turns-only",
        ),
    ],
)
