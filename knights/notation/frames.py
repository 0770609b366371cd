"""Tells the frames of a search that is printed as it grows from its results."""

from itertools import pairwise

from .interpreting import Reading

Title = tuple[str, ...]  # the words above a block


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
    if this.is_tour or not is_earlier:  # it only looked complete, or one move has been undone
        return own < others and new == 1
    return own <= others or (new <= 1 and len(own & others) > 1)


def frames_among(readings: dict[int, Reading], titles: list[Title]) -> set[int]:
    """Return the keys of the readings that are only stages of a search. They index `titles` too.

    Two kinds are as likely the result of another run that began alike, and so are left out. One
    lacks only its last step, in a text that does not show the stage before. The other is over half
    full, has no frame beside it, and stands under other words than its neighbor.
    """
    fuller: dict[int, int] = {}  # for each frame, the neighbor that shows more
    for (m, one), (n, two) in pairwise(readings.items()):
        if _is_frame(one, two, is_earlier=True):
            fuller[m] = n
        elif _is_frame(two, one, is_earlier=False):
            fuller[n] = m
    lacking = {m: readings[n].board.size - len(readings[m].path) for m, n in fuller.items()}
    has_last_stages, continued = 2 in lacking.values(), set(fuller.values())

    def is_result(m: int, n: int) -> bool:
        if lacking[m] == 1:
            return not has_last_stages
        is_alone = m not in continued and n not in fuller
        is_retitled = bool(titles[m] and titles[n]) and titles[m] != titles[n]
        return is_alone and is_retitled and lacking[m] < len(readings[m].path)

    return {m for m, n in fuller.items() if not is_result(m, n)}
