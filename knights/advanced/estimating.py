"""Estimating the number of tours by weighted random walks. See the chapter "estimating"."""

import math
from dataclasses import dataclass
from typing import Any

from .._support.arguments import require_board, whole
from .._support.messages import later, say, sentences
from .._support.progress import Progress
from ..board import Board, SquareLike

GIVES_ANSWERS = True
MAX_ESTIMATED = 256  # squares
BATCH = 4_000  # walks that advance together


@dataclass(frozen=True, repr=False)
class Estimate:
    """An estimate, its standard error, and how many of the walks became tours."""

    value: float
    error: float
    walks: int
    tours: int

    def __repr__(self) -> str:
        found = say(
            "{value:.4g} ± {error:.2g} (one standard error). {tours:,} of {walks:,} walks were "
            "tours.",
            **vars(self),
        )
        doubt = say("That is too few to trust, and proves nothing.") if self.tours < 100 else ""
        return sentences([found, doubt])


def estimate_tours(
    board: Board,
    *,
    start: SquareLike | None = None,
    walks: int = 2_000_000,
    power: float = 2,
    seed: int = 0,
) -> Estimate:
    """Estimate what `count_tours` would give for open tours, on up to 256 squares. Needs NumPy.

    A walk picks each candidate with a chance in proportion to `accessibility ** -power`, and if
    it becomes a tour, it scores 1 over the chance of that very walk. The mean score is the
    estimate. Time is in proportion to the walks times the squares.

    A few rare walks score very high, so with few tours the error is usually understated.

    >>> estimate = estimate_tours(Board(5), walks=20_000)
    >>> abs(estimate.value - 1728) < 3 * estimate.error
    True
    """
    import numpy as np

    require_board(board)
    first = None if start is None else board.square(start)
    walks = whole(walks, "walks", least=2)
    if board.rows * board.cols > MAX_ESTIMATED:
        refusal = later("Random walks estimate boards of at most {limit} squares.")
        raise ValueError(say(refusal, limit=MAX_ESTIMATED))
    number = {square: n for n, square in enumerate(board)}
    rng, report = np.random.default_rng(seed), Progress()
    total = squares = 0.0
    tours = 0
    for done in range(0, walks, BATCH):
        count = min(BATCH, walks - done)
        starts = np.full(count, number[first]) if first else rng.integers(len(number), size=count)
        scores = _walk(board, starts, power, rng) * (1 if first else len(number))
        total, squares, tours = (
            total + scores.sum(),
            squares + (scores**2).sum(),
            tours + len(scores),
        )
        report.show(later("Walking: {done:,} of {total:,}"), done=done, total=walks)
    report.clear()
    mean = float(total) / walks
    return Estimate(mean, math.sqrt(max(squares / walks - mean**2, 0) / (walks - 1)), walks, tours)


def _walk(board: Board, here: Any, power: float, rng: Any) -> Any:
    """Walk from each start, and return the scores of the walks that become tours."""
    import numpy as np

    number = {square: n for n, square in enumerate(board)}
    size = len(number)  # also the number of a dummy square, on which moves off the board land

    def table(sign: int) -> Any:
        moves = [(sign * dr, sign * dc) for dr, dc in board.moves] or [(board.rows, 0)]
        return np.array(
            [[number.get((r + dr, c + dc), size) for r, c in number] for dr, dc in moves]
        )

    targets, sources = table(1), table(-1)
    # Each walk has a row of accessibility. Visited squares are negative, and get no weight.
    fresh = np.append((targets < size).sum(axis=0), -1).astype(np.int16)
    access = np.tile(fresh, len(here))
    rows, scores = np.arange(len(here)) * (size + 1), np.ones(len(here))
    weight_of = np.array([0, 0, *(float(n) ** -power for n in range(1, len(targets) + 1))])
    for left in range(size - 1, 0, -1):
        access[rows + here] = -1
        access[rows + sources.take(here, axis=1)] -= 1
        options = targets.take(here, axis=1)
        weight_of[1] = left == 1  # a square with no way out is of use only as the last
        weights = weight_of.take(access.take(rows + options) + 1, mode="clip")
        running = weights.copy()
        for direction in range(1, len(targets)):  # several times as fast as cumsum down a column
            running[direction] += running[direction - 1]
        choice = (running <= rng.random(len(here)) * running[-1]).sum(axis=0)
        alive = np.flatnonzero(choice < len(targets))
        choice = choice[alive]
        scores = scores[alive] * running[-1, alive] / weights[choice, alive]
        here, rows = options[choice, alive], rows[alive]
    return scores
