"""Shuffling an image's pixels along a tour. This is not secure: the book breaks it."""

from typing import Any

from .._support.arguments import whole
from .._support.messages import later, say
from ..board import Board, SquareLike
from ..tour import NoTour, Tour
from .solver import solve

__all__ = ["scramble", "unscramble"]

GIVES_ANSWERS = True


def scramble(image: Any, key: Tour | SquareLike = (0, 0), *, rounds: int = 1) -> Any:
    """Read the pixels in the order of a tour, and write them out row by row. Needs NumPy.

    Args:
        image: An array of shape (rows, cols) or (rows, cols, channels), of any type.
        key: A complete tour of a board of that size, or the start of the one that `solve` gives.
        rounds: How many times to do it.

    Returns a new array. Time is linear in the pixels, and logarithmic in the rounds.

    >>> image = [[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]
    >>> unscramble(scramble(image, rounds=5), rounds=5).tolist() == image
    True
    """
    pixels, order = _prepare(image, key, rounds)
    return pixels.reshape(len(order), -1)[order].reshape(pixels.shape)


def unscramble(image: Any, key: Tour | SquareLike = (0, 0), *, rounds: int = 1) -> Any:
    """Undo `scramble` exactly, given the same key and rounds."""
    pixels, order = _prepare(image, key, rounds)
    restored = pixels.reshape(len(order), -1).copy()
    restored[order] = pixels.reshape(len(order), -1)
    return restored.reshape(pixels.shape)


def _prepare(image: Any, key: Tour | SquareLike, rounds: int) -> tuple[Any, Any]:
    """Return the pixels, and for each place in the result, the place that its pixel comes from."""
    import numpy as np

    pixels, rounds = np.asarray(image), whole(rounds, "rounds", least=0)
    if pixels.ndim not in (2, 3) or pixels.size == 0:
        refusal = later(
            "An image has the shape (rows, cols) or (rows, cols, channels), not {shape}."
        )
        raise ValueError(say(refusal, shape=pixels.shape))
    rows, cols = pixels.shape[:2]
    try:
        tour = key if isinstance(key, Tour) else solve(Board(rows, cols), key)
    except NoTour as error:
        error.add_note(say("Choose another start as the key, or pad the image to at least 5x5."))
        raise
    if (tour.board.rows, tour.board.cols, tour.size) != (rows, cols, rows * cols):
        refusal = later("The key must visit every square of a {rows}x{cols} board.")
        raise ValueError(say(refusal, rows=rows, cols=cols))
    step, order = np.asarray(tour) @ [cols, 1], np.arange(rows * cols)
    while rounds:  # by repeated squaring
        rounds, odd = divmod(rounds, 2)
        order, step = order[step] if odd else order, step[step]
    return pixels, order
