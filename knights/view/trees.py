"""The tree that a stream of place and undo steps traces out."""

from collections.abc import Iterable
from dataclasses import dataclass

from .._support.messages import later, say, sentences
from ..backtracking import PLACE, UNDO
from ..board import Square

Step = tuple[str, Square]  # (PLACE or UNDO, square)


@dataclass
class Node:
    """One placement. `x` counts the leaves to its left, so that branches never cross."""

    square: Square
    parent: int | None
    depth: int
    x: int


def search_tree(steps: Iterable[Step]) -> list[Node]:
    """Return a node for each placement, in order. Raises ValueError if the steps do not nest.

    >>> steps = [("place", (0, 0)), ("place", (2, 1)), ("undo", (2, 1)), ("place", (1, 2))]
    >>> [(node.depth, node.x) for node in search_tree(steps)]
    [(1, 0), (2, 0), (2, 1)]
    """
    nodes: list[Node] = []
    path: list[int] = []
    x, backed_up = 0, False
    for number, (action, square) in enumerate(steps, start=1):
        if action == PLACE:
            x += backed_up
            nodes.append(Node(square, path[-1] if path else None, len(path) + 1, x))
            path.append(len(nodes) - 1)
        elif action != UNDO:
            refusal = later("Step {number} is {action!r}, but must be 'place' or 'undo'.")
            raise ValueError(say(refusal, number=number, action=action))
        elif not path or nodes[path[-1]].square != square:
            raise ValueError(_bad_undo(number, square, nodes[path[-1]].square if path else None))
        else:
            path.pop()
        backed_up = action == UNDO
    return nodes


def _bad_undo(number: int, square: Square, knight: Square | None) -> str:
    fault = (
        later("Step {number} undoes {square}, but the knight stands on {knight}.")
        if knight
        else later("Step {number} undoes {square}, but the knight is not on the board.")
    )
    advice = say("Undo squares in the reverse of the order in which you placed them.")
    return sentences([say(fault, number=number, square=square, knight=knight), advice])
