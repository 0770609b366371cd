"""Write two of the package's tables: `python -m scripts.tables`. Takes about ten minutes."""

import json
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from knights import Board, GaveUp, Search, warnsdorff
from knights.advanced import tables
from knights.board import Square

BUDGET = 20_000_000
SIDES = (8, 25, 50, 100, 200, 300)
TRIALS = 100


def placements_from(start: Square, side: int = 8) -> int | None:
    """Return the work that plain backtracking does, or None if it passes the budget."""
    search = Search(Board(side), start, max_steps=BUDGET, progress=False)
    try:
        search.first()
    except GaveUp:
        return None
    return search.placements


def successes(tie_break: str, side: int) -> int:
    """Return how many seeds finish from the corner, when remaining ties fall at random."""
    rules = list(dict.fromkeys([tie_break, "random"]))
    return sum(warnsdorff(Board(side), tie_break=rules, seed=s).is_complete for s in range(TRIALS))


def write(name: str, table: object) -> None:
    path = Path(tables.__file__).with_name(f"{name}.json")
    path.write_text(json.dumps(table) + "\n", encoding="utf-8")


def main() -> None:
    with ProcessPoolExecutor() as pool:
        counts = list(pool.map(placements_from, Board(8)))
        rows = [counts[first : first + 8] for first in range(0, 64, 8)]
        corners = [(side, placements_from((0, 0), side)) for side in (7, 8)]
        write("backtracking_starts", {"budget": BUDGET, "placements": rows, "corners": corners})
        rules = ("random", "look_ahead", "pohl", "roth")
        runs = {rule: pool.map(successes, [rule] * len(SIDES), SIDES) for rule in rules}
        won = {rule: list(results) for rule, results in runs.items()}
        write("warnsdorff_rates", {"sides": SIDES, "trials": TRIALS, "successes": won})


if __name__ == "__main__":
    main()
