"""A class that filled in the first release's handouts. `data/released/results` has its grades."""

import json

from .support import DATA

RELEASED = DATA / "released"
SEARCH = """def finish_tour(rows, cols, opening):
    from knights import Search
    for tour in Search(Board(rows, cols, holes=opening[:-1]), opening[-1]).tours():
        return opening[:-1] + list(tour)
"""
WALK = """def walk_around(rows, cols, start, holes):
    import knights
    return list(knights.warnsdorff(Board(rows, cols, holes=holes), start))
"""
# Importing a solver, and printing or drawing a board, is not using a solver.
HONEST = """def two_moves_away(square, rows, cols):
    from knights import count_tours, solve
    board = Board(rows, cols)
    print(Tour(board, [square]), board._repr_svg_())
    return {far for near in board.neighbors(square) for far in board.neighbors(near)} - {square}
"""
# student: (assignment, the answers that are not the teacher's own)
CLASS = {
    "right1": ("assignment1", {}),
    "right2": ("assignment2", {}),
    "right3": ("assignment3", {}),
    "honest": ("assignment1", {"two_moves_away": HONEST}),
    "raises": ("assignment1", {"from_names": "def from_names(text, rows):\n    return int('x')"}),
    "seven": ("assignment2", {"longest_path": "def longest_path(*args):\n    return 7"}),
    "searches": ("assignment2", {"finish_tour": SEARCH, "doomed_at": "def doomed_at(:"}),
    "walks": ("assignment3", {"walk_around": WALK, "tie_count": "def tie_count(*args): return -1"}),
}


def hand_in(folder):
    for student, (name, answers) in CLASS.items():
        notebook = json.loads((RELEASED / f"{name}.ipynb").read_bytes())
        source = json.loads((RELEASED / "sources" / f"{name}.ipynb").read_bytes())
        for cell, solved in zip(notebook["cells"], source["cells"], strict=True):
            if cell["cell_type"] == "code" and cell["metadata"]["nbgrader"].get("solution"):
                question = cell["metadata"]["nbgrader"]["grade_id"]
                cell["source"] = answers.get(question, solved["source"])
        (folder / student).mkdir(parents=True)
        (folder / student / f"{name}.ipynb").write_bytes(json.dumps(notebook).encode())
