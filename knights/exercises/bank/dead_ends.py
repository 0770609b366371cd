"""From the chapter "search-costs"."""

from itertools import islice, pairwise
from random import Random

from knights import Board

from ..._support.messages import later, say
from ...backtracking import Search
from ...board import Square
from ...watching.values import Args
from ..exercise import Exercise, Mistake
from ..reasons import of_input
from . import _draws as draws


def dead_ends(actions: list[tuple[str, Square]]) -> list[Square]:
    found = []
    for k in range(len(actions) - 1):
        if actions[k][0] == "place" and actions[k + 1][0] == "undo":
            found.append(actions[k][1])
    return found


def _draw(dice: Random) -> Args:
    rows, cols = dice.choice([(2, 3), (3, 3), (3, 4), (4, 3), (4, 4)])
    search = Search(Board(rows, cols), draws.square(dice, rows, cols))
    return (list(islice(search.steps(), dice.randint(0, dice.choice([20, 40, 120])))),)


def _why(actions: list[tuple[str, Square]]) -> str:
    kinds = pairwise(kind for kind, _ in actions)
    found = [n for n, pair in enumerate(kinds) if pair == ("place", "undo")]
    if not found:
        return say("No place is followed at once by an undo, so there is no dead end.")
    template = later(
        "The actions at the indexes {found} each place a square that the next action undoes. "
        "Each is a dead end, even if its square comes up again."
    )
    return say(template, found=found)


EXERCISE = Exercise(
    "dead_ends",
    dead_ends,
    lambda: [([],), ([("place", (0, 0))],), ([("place", (0, 0)), ("undo", (0, 0))],)],
    draw=_draw,
    why=of_input(_why),
    hints=[
        "Look at each action together with the one after it.",
        "The last action has none after it, so the loop stops one early.",
    ],
    reasoning="A branch ends where a place is followed at once by an undo. The undos after that "
    "one are the search backing up.",
    mistakes=[
        Mistake(
            "Every undone square is listed. Keep only those that were placed just before.",
            {
                'actions[k][0] == "place" and ': "",
                "append(actions[k][1])": "append(actions[k + 1][1])",
            },
            id="every-undo",
        ),
        Mistake(
            "Only the ends on the deepest level of the tree are listed. A shorter branch has an "
            "end too.",
            {
                "    for k in range(len(actions) - 1):": "    depths = [0]\n"
                "    for kind, _ in actions:\n"
                '        depths.append(depths[-1] + (1 if kind == "place" else -1))\n'
                "    for k in range(len(actions) - 1):",
                '== "undo":': '== "undo" and depths[k + 1] == max(depths):',
            },
            id="deepest-only",
        ),
        Mistake(
            "An end is listed only if no earlier branch went deeper. A shorter branch has an end "
            "too.",
            {
                "    for k in range(len(actions) - 1):": "    depths = [0]\n"
                "    for kind, _ in actions:\n"
                '        depths.append(depths[-1] + (1 if kind == "place" else -1))\n'
                "    for k in range(len(actions) - 1):",
                '== "undo":': '== "undo" and depths[k + 1] == max(depths[: k + 2]):',
            },
            id="deepest-so-far",
        ),
    ],
)
