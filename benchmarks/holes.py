"""`solve` beside OR-Tools CP-SAT, on boards with holes and with other leapers."""

import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from random import Random

import psutil
from ortools.sat.python import cp_model

from knights import Board, GaveUp, NoTour, leaper, solve, warnsdorff

from .measure import header, row, seconds

PATIENCE = 10  # seconds, for CP-SAT
Task = tuple[Board, tuple[int, int], bool]


def holed(side: int, share: float, seed: int) -> Task:
    """As many holes of each colour, on a board with an even side. An odd seed means closed."""
    dice, pairs = Random(f"{side} {share} {seed}"), max(1, round(side * side * share / 2))
    colours = [[s for s in Board(side) if sum(s) % 2 == n] for n in (0, 1)]
    board = Board(side, holes=[s for some in colours for s in dice.sample(some, pairs)])
    return board, dice.choice(list(board)), bool(seed % 2)


def ours(board: Board, start: tuple[int, int], closed: bool) -> bool | None:
    try:
        return solve(board, start, closed=closed).is_complete
    except NoTour:
        return False
    except GaveUp:
        return None


def cp_sat(
    board: Board, start: tuple[int, int], closed: bool, limit: int = PATIENCE
) -> bool | None:
    """AddCircuit, with default settings. One more vertex turns an open tour into a circuit."""
    number = {square: n for n, square in enumerate(board)}
    arcs = [(number[a], number[b]) for a in board for b in board.neighbors(a)]
    if not closed:
        arcs += [(board.size, number[start]), *((n, board.size) for n in number.values())]
    if len({a for a, _ in arcs}) < board.size:
        return False  # AddCircuit would leave out a square that has no edge
    model, solver = cp_model.CpModel(), cp_model.CpSolver()
    model.add_circuit([(a, b, model.new_bool_var("")) for a, b in arcs])
    solver.parameters.max_time_in_seconds = limit
    status = solver.solve(model)
    return None if status == cp_model.UNKNOWN else bool(status != cp_model.INFEASIBLE)


def families() -> dict[str, list[Task]]:
    leapers = [((2, 3), 10), ((2, 3), 12), ((2, 3), 20), ((1, 4), 8), ((1, 4), 16), ((1, 4), 30)]
    leapers += [((3, 4), 14), ((3, 4), 18), ((3, 4), 30), ((2, 5), 14), ((2, 5), 16), ((2, 5), 30)]
    return {
        "8×8, 2 to 6 holes": [holed(8, n / 32, seed) for n in (1, 2, 3) for seed in range(6)],
        "12×12 and 20×20, 5 to 20% holes": [
            holed(side, share, seed)
            for side in (12, 20)
            for share in (0.05, 0.1, 0.2)
            for seed in range(3)
        ],
        "50×50, 1 to 5% holes": [holed(50, n / 100, seed) for n in (1, 3, 5) for seed in range(3)],
        "100×100, 1% holes": [holed(100, 0.01, seed) for seed in range(3)],
        "Four leapers, 8×8 to 30×30": [
            (Board(side, moves=leaper(*leap)), (0, 0), closed)
            for leap, side in leapers
            for closed in (False, True)
        ],
    }


def timed(method: Callable[..., bool | None], task: Task) -> tuple[bool | None, float]:
    started = time.perf_counter()
    return method(*task), time.perf_counter() - started


def with_tours(side: int, share: float) -> Iterator[Task]:
    """Yield the seeded boards that have a tour. A proof that there is none is often quicker."""
    return (task for seed in count() if ours(*(task := holed(side, share, seed))))


def decisions() -> None:
    header("Boards", "Count", "With a tour", "`solve` decides", "Its slowest, s", "CP-SAT decides")
    for name, tasks in families().items():
        mine, other = ([timed(method, task) for task in tasks] for method in (ours, cp_sat))
        assert all(None in (a, b) or a == b for (a, _), (b, _) in zip(mine, other, strict=True))
        own, theirs = (Counter(answer for answer, _ in each) for each in (mine, other))
        slowest = f"{max(taken for _, taken in mine):.2f}"
        row(name, len(tasks), own[True], len(tasks) - own[None], slowest, len(tasks) - theirs[None])


def speeds() -> None:
    header("With a tour", "Holes", "`solve`, s", "Yardstick", "Seconds", "Yardstick ÷ `solve`")
    walk = seconds(partial(warnsdorff, Board(200)), 3)
    for side in 50, 200:
        for share in 0.01, 0.03, 0.05:
            for task in islice(with_tours(side, share), 2):
                mine, name, other = seconds(partial(ours, *task), 3), "`warnsdorff`", walk
                if side == 50:
                    answer, other = timed(partial(cp_sat, limit=30), task)
                    name = "CP-SAT" if answer else "CP-SAT, stopped"
                cells = f"{mine:.3f}", name, f"{other:.2f}", f"{other / mine:.2f}"
                row(f"{side}×{side}", f"{share:.0%}", *cells)


def first_tour(side: int) -> None:
    """Print the time for the first seeded board that has a tour."""
    runs = (timed(ours, holed(side, 0.01, seed)) for seed in count())
    answer, taken = next(run for run in runs if run[0] is not False)
    assert answer
    print(taken)


def growth() -> None:
    header("1% holes", "Seconds", "µs a square", "The whole process, MB")
    for side in 100, 200, 500, 1000:
        code = f"from benchmarks.holes import first_tour; first_tour({side})"
        with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE) as child:
            process, peak = psutil.Process(child.pid), 0
            while child.poll() is None:
                peak = max(peak, process.memory_info().rss)
                time.sleep(0.05)
            taken = float(child.communicate()[0])
        row(f"{side}×{side}", f"{taken:.2f}", f"{taken / side**2 * 1e6:.0f}", f"{peak / 1e6:,.0f}")


def main() -> None:
    decisions()
    speeds()
    growth()
