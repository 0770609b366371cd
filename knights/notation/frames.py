"""Tells the frames of a search that is printed as it grows from its results."""

from itertools import pairwise

from .interpreting import Reading


def _numbering(reading: Reading) -> set[object]:
    """Return each step with its square. A 0 is left out, since it may be an empty square."""
    shift = 0 if reading.is_grid else 1 - reading.first
    if reading.places:
        steps = {step + shift: squares for step, squares in reading.places.items()}
        return {(step, square) for step in steps if step for square in steps[step]}
    rows = reading.board.rows if reading.how[0].id == "names" else 0  # its ranks count upwards
    return {(step, (row - rows, col)) for step, (row, col) in enumerate(reading.path, 1)}


def _is_frame(this: Reading, other: Reading, is_earlier: bool) -> bool:
    """Return whether this shows the same search as its neighbor, and has less of it."""
    are_grids = this.is_grid, other.is_grid
    if any(are_grids) and not (all(are_grids) and this.board == other.board):
        return False
    own, others = _numbering(this), _numbering(other)
    new = len(others - own)
    if this.is_tour:  # unless it goes on by one square, and only looked complete
        return own < others and new == 1
    if not is_earlier:  # then it is a frame only if one move has been undone
        return own < others and new == 1
    return own <= others or (new <= 1 and len(own & others) > 1)


def frames_among(readings: dict[int, Reading]) -> set[int]:
    """Return the keys of the readings that are only stages of a search.

    A board that lacks only its last step is as likely a result that is one short. So it is a stage
    only in a text that also shows the stage before.
    """
    lacking: dict[int, int] = {}  # for each frame, the squares that it has yet to visit
    for (m, one), (n, two) in pairwise(readings.items()):
        if _is_frame(one, two, is_earlier=True):
            lacking[m] = two.board.size - len(one.path)
        elif _is_frame(two, one, is_earlier=False):
            lacking[n] = one.board.size - len(two.path)
    has_last_stages = 2 in lacking.values()
    return {n for n, count in lacking.items() if count != 1 or has_last_stages}
