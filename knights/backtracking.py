"""Backtracking: place the knight, go on from there, and undo what leads nowhere."""

from collections.abc import Iterator

from ._support import arguments
from ._support.progress import Budget, ruled_out
from .board import Board, Square, SquareLike, backwards
from .heuristics import ranked
from .tour import GaveUp, NoTour, Tour

GIVES_ANSWERS = True  # you may read this file, but a graded answer may not call it
MAX_STEPS = 10_000_000  # enough for plain search from the corner of 8x8
PLACE, UNDO = "place", "undo"


class Spot:
    """A square that carries its own visited mark, which is quicker to test than a set."""

    def __init__(self, square: Square) -> None:
        self.square = square
        self.visited = False
        self.neighbors: list[Spot] = []
        self.doors: list[Spot] = []  # its ways in and out: for a knight, just its neighbors

    def candidates(self) -> list["Spot"]:
        found = []
        for other in self.neighbors:
            if not other.visited:
                found.append(other)
        return found

    def is_cut_off(self) -> bool:
        for door in self.doors:
            if not door.visited:
                return False
        return True

    def best_first(self) -> list["Spot"]:
        return ranked(self.candidates(), lambda spot: len(spot.candidates()))


def _spots(board: Board) -> dict[Square, Spot]:
    spots = {square: Spot(square) for square in board}
    ways_in = backwards(board).neighbors
    for square, spot in spots.items():
        spot.neighbors = [spots[other] for other in board.neighbors(square)]
        spot.doors = [spots[other] for other in set(board.neighbors(square) + ways_in(square))]
    return spots


class Search:
    """A depth-first search for tours, which can be watched step by step.

    Args:
        board: Where to search.
        start: The first square.
        closed: Accept only tours that end one move from the start.
        prune: Back up as soon as a move strands a square. This loses no tour.
        order: "moves" tries moves in the order of `board.moves`. "warnsdorff" tries the
            least accessible square first and, if `closed`, backs up when no way home is left.
        max_steps: The budget, in placements. The start counts as one.
        progress: Report on standard error when a run passes two seconds.

    Time can be exponential in the number of squares; memory is proportional to it.

    >>> search = Search(Board(3, 4))
    >>> len(list(search.tours())), search.placements
    (2, 67)
    """

    def __init__(
        self,
        board: Board,
        start: SquareLike = (0, 0),
        *,
        closed: bool = False,
        prune: bool = False,
        order: str = "moves",
        max_steps: int = MAX_STEPS,
        progress: bool = True,
    ) -> None:
        arguments.require_room(board)
        self.board, self.start = board, board.square(start)
        self.closed, self.prune, self.order = closed, prune, arguments.order(order)
        self.max_steps, self.progress = arguments.whole(max_steps, "max_steps", least=1), progress
        self.placements = 0
        """How many placements the latest run has made, also if it was interrupted."""

    def _paths(self) -> Iterator[list[Spot]]:
        """Place on an untried candidate if there is one, or else undo. Yield each new path."""
        ordered = self.order == "warnsdorff"
        looks_ahead = self.prune or (ordered and self.closed)  # see `prune` and `order` above
        start = _spots(self.board)[self.start]
        path: list[Spot] = []
        untried = [[start]]  # for each step, a list of the squares that are still to be tried
        while path or untried[0]:  # until the start has been placed, and undone again
            if untried[-1]:  # place
                spot = untried[-1].pop(0)
                spot.visited = True
                path.append(spot)
                if looks_ahead and self._strands(path):
                    untried.append([])
                else:
                    untried.append(spot.best_first() if ordered else spot.candidates())
                yield path
            else:  # undo
                spot = path.pop()
                spot.visited = False
                untried.pop()

    def _strands(self, path: list[Spot]) -> bool:  # is a square cut off, or the way home?
        if len(path) >= self.board.size - 1:  # the last square is never stranded
            return False
        at_risk = [spot for spot in path[-1].doors if not spot.visited] if self.prune else []
        if self.closed:
            at_risk.append(path[0])  # a closed tour must get back to the start
        return any(spot.is_cut_off() for spot in at_risk)

    def steps(self) -> Iterator[tuple[str, Square]]:
        """Yield ("place", square) and ("undo", square) until the whole tree is searched.

        >>> steps = Search(Board(2, 3)).steps()
        >>> list(steps)
        [('place', (0, 0)), ('place', (1, 2)), ('undo', (1, 2)), ('undo', (0, 0))]
        """
        placed: list[Square] = []  # the path as it was last reported
        with Budget(self, GaveUp) as budget:
            for path in self._paths():
                while len(placed) >= len(path):  # the search has backed up since then
                    yield UNDO, placed.pop()
                budget.spend()  # counts a placement, and raises GaveUp past `max_steps`
                placed.append(path[-1].square)
                yield PLACE, placed[-1]
        while placed:
            yield UNDO, placed.pop()

    def tours(self) -> Iterator[Tour]:
        """Yield every tour from the start. A closed one comes twice, once in each direction."""
        size = self.board.size
        with Budget(self, GaveUp) as budget:
            for path in self._paths():
                budget.spend()
                if len(path) == size:
                    tour = Tour(self.board, [spot.square for spot in path])
                    if tour.is_closed or not self.closed:
                        yield tour

    def first(self) -> Tour:
        """Return the first tour found, or raise NoTour or GaveUp."""
        for tour in self.tours():
            return tour
        raise ruled_out(self, NoTour)


def backtrack(
    board: Board,
    start: SquareLike = (0, 0),
    *,
    closed: bool = False,
    prune: bool = False,
    order: str = "moves",
    max_steps: int = MAX_STEPS,
    progress: bool = True,
) -> Tour:
    """Return the first tour that backtracking finds. `Search` explains the arguments.

    Raises NoTour when every path is ruled out, and GaveUp when the budget runs out first.
    Time can be exponential in the number of squares.

    >>> print(backtrack(Board(3, 4)))
     1  4  7 10
    12  9  2  5
     3  6 11  8
    """
    return Search(
        board,
        start,
        closed=closed,
        prune=prune,
        order=order,
        max_steps=max_steps,
        progress=progress,
    ).first()
