"""What rule a walk follows, tested by whether that rule would have made the same choices."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from ..._support.messages import Message
from ...board import KNIGHT, Board, Move, Square
from ...tour import offset
from ..audit import neighbors_on

Visited = set[Square]
Score = Callable[[Square, Visited], float]  # the lowest wins

LUCK = 0.01  # a rule is believed if a random walk would obey it less often than this

STALE = Message(
    "stale",
    "Every choice fits the numbers of the empty board, so they are never updated. Count only the "
    "onward moves to unvisited squares, or lower the neighbors' numbers after each move.",
)
MOST = Message(
    "most", "Every move goes where the most onward moves remain. The rule asks for the fewest."
)
SKIPS_ZERO = Message(
    "skips-zero",
    "Candidates with accessibility 0 are passed over. But 0 is the fewest, and the last square of "
    "a tour always has 0.",
)
COUNTS_OUTSIDE = Message(
    "counts-outside",
    "Every choice fits a count that includes squares off the board. Test both bounds when you "
    "count onward moves.",
)
COUNTS_START = Message(
    "counts-start", "Every choice fits a count in which the start is still free. Mark it first."
)
MISCOUNTS = Message(
    "miscounts",
    "The knight mostly follows the rule, so some of its numbers are wrong. Compare them with "
    "these, at this step.",
)


@dataclass(frozen=True)
class Choice:
    index: int  # of the square chosen, in the path
    scores: dict[Square, float]
    taken: Square

    @property
    def best(self) -> list[Square]:
        lowest = min(self.scores.values())
        return [square for square, score in self.scores.items() if score == lowest]


@dataclass(frozen=True)
class Walk:
    """A legal path, on the board and with the moves that the program is taken to know."""

    board: Board
    path: Sequence[Square]
    twice: Move | None = None  # a move that stands twice in its table, and so counts twice

    def access(self, square: Square, visited: Visited) -> float:
        onward = self._near(square) - visited
        return len(onward) + sum(offset(square, s) == self.twice for s in onward if self.twice)

    def choices(self, score: Score) -> Iterator[Choice]:
        visited = set()
        for index, (here, taken) in enumerate(zip(self.path, self.path[1:], strict=False), 1):
            visited.add(here)
            options = self._near(here) - visited
            yield Choice(index, {s: score(s, visited) for s in sorted(options | {taken})}, taken)

    def _near(self, square: Square) -> set[Square]:
        return self._neighbors.get(square, set())

    @cached_property
    def _neighbors(self) -> dict[Square, set[Square]]:
        return neighbors_on(self.board)

    def luck(self, score: Score) -> float | None:
        """Return the chance that a random walk would obey a rule here, or None if this does not."""
        chance = 1.0
        for choice in self.choices(score):
            if choice.taken not in choice.best:
                return None
            chance *= len(choice.best) / len(choice.scores)
        return chance

    def obeys(self, score: Score) -> bool:
        chance = self.luck(score)
        return chance is not None and chance < LUCK

    @cached_property
    def slip(self) -> Choice | None:
        """The first choice that breaks Warnsdorff's rule."""
        return next((c for c in self.choices(self.access) if c.taken not in c.best), None)

    @property
    def has_fixed_order(self) -> bool:
        """Whether some order of the moves explains every choice."""
        beats = {
            (offset(self.path[c.index - 1], c.taken), offset(self.path[c.index - 1], other))
            for c in self.choices(lambda square, visited: 0)
            for other in c.scores
            if other != c.taken
        }
        return not any((b, a) in beats for a, b in beats)

    def _counting(self, allowed: Callable[[int, int], bool]) -> Score:
        def score(square: Square, visited: Visited) -> float:
            targets = ((square[0] + dr, square[1] + dc) for dr, dc in KNIGHT)
            return sum(allowed(*target) and target not in visited for target in targets)

        return score

    def wrong_numbers(self) -> Message | None:
        """Return how the numbers are wrong, if it steers by accessibility and breaks the rule."""
        rows, cols, access = self.board.rows, self.board.cols, self.access
        rules: list[tuple[Message, Score]] = [
            (SKIPS_ZERO, lambda s, visited: access(s, visited) or 9),
            (COUNTS_START, lambda s, visited: access(s, visited - {self.path[0]})),
            (STALE, lambda s, visited: access(s, set())),
            (MOST, lambda s, visited: -access(s, visited)),
            (COUNTS_OUTSIDE, self._counting(lambda r, c: True)),
            (COUNTS_OUTSIDE, self._counting(lambda r, c: r < rows and c < cols)),
            (COUNTS_OUTSIDE, self._counting(lambda r, c: 0 <= r <= rows and 0 <= c <= cols)),
        ]
        if self.slip is None:
            return None
        exact = next((why for why, score in rules if self.obeys(score)), None)
        if exact or self.has_fixed_order:
            return exact
        return MISCOUNTS if self._luck_of_agreeing() < LUCK / 10 else None

    def _luck_of_agreeing(self) -> float:
        """Return the chance that a random walk would keep Warnsdorff's rule this often."""
        chances, kept = [1.0], 0  # by how many times
        for choice in self.choices(self.access):
            p, kept = len(choice.best) / len(choice.scores), kept + (choice.taken in choice.best)
            chances = [
                a * (1 - p) + b * p for a, b in zip([*chances, 0], [0, *chances], strict=True)
            ]
        return sum(chances[kept:])


def broke_the_rule(slip: Choice, first: int, name: Callable[[Square], Square]) -> Message:
    return Message(
        "broke-the-rule",
        "Step {step} breaks Warnsdorff's rule: it goes to {taken}, which has {count} onward moves, "
        "but {best} has {lowest}.",
        step=slip.index + first,
        taken=name(slip.taken),
        count=slip.scores[slip.taken],
        best=name(slip.best[0]),
        lowest=slip.scores[slip.best[0]],
    )
