"""The hidden tests are hard to fool, and fair to every right answer."""

import json
import random
import shutil
import time
import warnings
from functools import cache, partial
from itertools import accumulate

import pytest

from knights import KNIGHT, Board, GaveUp, NoTour, backtrack, solve
from knights.classroom.assignments import grade_id, load
from knights.cli import main
from knights.exercises import checking, graded, launching
from knights.exercises.editing import Code, edits_of
from knights.exercises.graded import Case, verify_program
from knights.exercises.refusals import CannotJudge, Failed
from knights.watching.guard import call
from knights.watching.values import plain

from .classwork import gradebook, solved, write
from .support import ROOT, require

EDITIONS = load(ROOT / "book" / "assignments", earlier=True)
QUESTIONS = {q.name: (a, q) for a in EDITIONS for q in a.questions}
FUNCTIONS = [name for name, (a, _) in QUESTIONS.items() if not a.takes_a_program]


def solution(name):
    cells = json.loads(QUESTIONS[name][0].path.read_bytes())["cells"]
    lines = next(cell["source"] for cell in cells if grade_id(cell) == name)
    return "".join(line for line in lines if "###" not in line)


def defined(name, source):
    names = {}
    for text in *(cell.source for cell in QUESTIONS[name][0].setup), source:
        exec(text, names)
    return names


@cache
def cases_of(name, seed=0):
    """Return a question's cases, with the lines that the solution spends on each."""
    found, names = [], defined(name, solution(name))
    names["verify"] = names["verify_program"] = lambda _, *cases: found.extend(cases)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(graded, "generated", partial(graded.generated, seed=seed))
        for test in QUESTIONS[name][1].tests:
            exec(test.source, names)
    if name not in FUNCTIONS:
        return found
    return [(case, call(names[name], case.args, time.monotonic() + 60).lines) for case in found]


def failure(function, cases, patience=5):
    """Return a case on which a function is wrong. One that runs on for long is only slow."""
    for n, (case, lines) in enumerate(cases):
        run = call(function, case.args, time.monotonic() + 60, max_lines=5000 + patience * lines)
        try:
            got = tuple(sorted(run.value)) if isinstance(case.expected, set) else run.value
            is_right = case.accept(got, *case.args) if case.accept else got == plain(case.expected)
        except (TypeError, ValueError):
            is_right = False
        if run.stopped or run.error or run.changed or not is_right:
            cases.insert(0, cases.pop(n))  # it may well catch the next one too
            return case, run
    return None


def quickest(cases, lines=100_000):
    cases = sorted(cases, key=lambda each: each[1])
    spent = accumulate(each[1] for each in cases)
    return [each for each, total in zip(cases, spent, strict=True) if total < lines]


@pytest.mark.parametrize("name", FUNCTIONS)
@pytest.mark.long
def test_every_mutant_that_further_cases_catch_fails_the_hidden_tests(name):
    code, caught, missed = Code(solution(name)), 0, []
    hidden = quickest(cases_of(name))
    known = [case.args for case, _ in cases_of(name)]
    further = quickest(
        each for seed in (1, 2, 3) for each in cases_of(name, seed) if each[0].args not in known
    )
    assert not failure(defined(name, solution(name))[name], further)
    for source in dict.fromkeys(map(code.edited, edits_of(code))):
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            try:
                mutant = defined(name, source)[name]
            except SyntaxError:
                continue
        if failure(mutant, hidden):
            caught += 1
        elif (found := failure(mutant, further)) and not found[1].stopped:
            missed.append(
                (set(source.splitlines()) - set(solution(name).splitlines()), found[0].args)
            )
    assert caught >= 10 and missed == []


def rivals(call_of_neighbors, free):
    """Yield the candidates of walks that never back up, and of searches that try too few."""
    options = f"[s for s in {call_of_neighbors} if {free}]"
    ranked = f"sorted({options}, key=lambda o: sum({free} for s in board.neighbors(o)))"
    by_place = f"sorted(sorted({options}), key=lambda o: sum({free} for s in board.neighbors(o)))"
    yield from (f"{options}[{part}]" for part in (":1", "-1:", ":2"))
    yield from (
        f"{order}[:1]" for order in (ranked, by_place, ranked.replace(options, options + "[::-1]"))
    )


NARROWED = [
    *(
        ("longest_path", "neighbors[path[-1]]", r)
        for r in rivals("neighbors[path[-1]]", "s not in path")
    ),
    *(
        ("finish_tour", "board.neighbors(opening[-1])", r)
        for r in rivals("board.neighbors(opening[-1])", "s not in opening")
    ),
    *(
        ("solve_clues", "board.neighbors(path[-1])", r)
        for r in rivals("board.neighbors(path[-1])", "s not in path")
    ),
    (
        "solve_clues",
        "square not in clues.values()",
        "True and step < max(clues) and square not in clues.values()",
    ),
    ("first_bad_step", "square in path[:i]", "square in path[max(i - 2, 0) : i]"),
    ("first_bad_step", "square in path[:i]", "square in path[max(i - 4, 0) : i]"),
    (
        "first_bad_step",
        "Board(rows, cols)",
        "type('B', (), {'__contains__': lambda _, s: 0 <= s[0] < rows and s[1] < cols, "
        "'neighbors': lambda _, s: [(s[0] + a, s[1] + b) for a, b in KNIGHT]})()",
    ),  # noqa: E501
    ("can_spell", "used.remove((row, col))", "pass"),
    ("can_spell", "(row, col) in used or", "False and"),
    ("can_spell", "0 <= row < rows and 0 <= col", "-1 <= row < rows and -1 <= col"),
    ("fewest_vans", "    return explore(0)", "    return -(-sum(parcels) // limit)"),
    (
        "fewest_vans",
        "range(len(loads))",
        "[v for v in range(len(loads)) if loads[v] + parcels[k] <= limit][:1]",
    ),
    ("fewest_vans", "range(len(loads))", "range(len(loads))[-1:]"),
    (
        "fewest_vans",
        "return explore(0)",
        "return max(-(-sum(parcels) // limit), sum(2 * x > limit for x in parcels))",
    ),
]


@pytest.mark.parametrize("name, old, new", NARROWED)
@pytest.mark.long
def test_a_greedy_or_narrowed_answer_fails(name, old, new):
    assert old in solution(name)
    mutant = defined(name, solution(name).replace(old, new))[name]
    found = failure(mutant, cases_of(name), patience=100)
    assert found and found[1].returned


PROGRAM = "whole_program"
PYTHON = defined(PROGRAM, solution(PROGRAM))[PROGRAM]
C = """#include <stdio.h>
int R, C, g[20][20], X[] = {-1, -2, -2, -1, 1, 2, 2, 1}, Y[] = {2, 1, -1, -2, -2, -1, 1, 2};
int ok(int r, int c) { return r >= 0 && r < R && c >= 0 && c < C && !g[r][c]; }
int ways(int r, int c) { int n = 0; for (int k = 0; k < 8; k++) n += ok(r + X[k], c + Y[k]); return n; }
int go(int r, int c, int step) {
    g[r][c] = step;
    if (step == R * C) return 1;
    for (int n = 0; n < 9; n++) for (int k = 0; k < 8; k++)
        if (ok(r + X[k], c + Y[k]) && ways(r + X[k], c + Y[k]) == n && go(r + X[k], c + Y[k], step + 1)) return 1;
    return g[r][c] = 0;
}
int main() {
    int r, c;
    printf("Size and start: ");
    scanf("%d %d %d %d", &R, &C, &r, &c);
    if ((R * C % 2 && (r + c) % 2) || !go(r, c, 1)) printf("No solution\\n");
    else for (r = 0; r < R; r++) { for (c = 0; c < C; c++) printf("%4d", g[r][c] - 1); puts(""); }
}
"""  # noqa: E501
JAVA = """package homework;
class Knight {
    public static void main(String[] args) {
        System.out.println(new java.util.Scanner(System.in).nextInt() > 3 ? "无解" : "1 4 7 10\\n12 9 2 5\\n3 6 11 8");
    }
}
"""  # noqa: E501


@pytest.mark.long
def test_the_programs_cases_suit_any_order_of_the_moves():
    dice = random.Random(1)
    orders = [KNIGHT[n:] + KNIGHT[:n] for n in range(8)]
    orders += [order[::-1] for order in orders] + [dice.sample(KNIGHT, 8) for _ in range(8)]
    for case in cases_of(PROGRAM):
        rows, cols, *start = case.args
        for moves in orders if case.expected or rows * cols < 25 else ():
            try:
                backtrack(
                    Board(rows, cols, moves=moves), start, order="warnsdorff", max_steps=50_000
                )
            except NoTour:
                assert not case.expected
            except GaveUp:
                pytest.fail(f"{case.args} is slow in the order {moves}")
        assert case.expected or rows * cols < 25 or rows * cols % 2 == sum(start) % 2 == 1


@pytest.mark.parametrize(
    "old, new, words",
    [
        (
            "    grid[square[0]][square[1]] = 0\n",
            "",
            "says that there is no tour, but there is one",
        ),
        ("len(candidates(s))):", "len(candidates(s)))[:1]:", "says that there is no tour"),
        ("len(candidates(s))", "0", "Warnsdorff's order"),
        ("not is_dark_start and ", "", "squares of each colour"),
        ("finish((row, col), 1)", "finish((0, 0), 1)", "does not begin on the square"),
        ("step == rows * cols", "step == rows * cols - 1", "is not a tour"),
        ("line in grid", "line in zip(*grid)", "not of the whole board"),
        ("(2, -1)]", "(2, -2)]", "tour"),
        ("input().split()", "input()", "ValueError"),
        ('print("There is no tour.")', "pass", "neither a tour nor"),
        ("print(*line)", "while True: print(*line)", "far too much"),
        ("MOVES =", "import knights\nMOVES =", "stand alone"),
    ],
)
@pytest.mark.long
def test_a_wrong_program_is_told_why(old, new, words, monkeypatch):
    assert old in PYTHON
    monkeypatch.setattr(checking, "SECONDS", 2)
    with pytest.raises(Failed, match=words):
        verify_program(PYTHON.replace(old, new), *cases_of(PROGRAM))


def printing(text):
    return f"print({str(text)!r})"


def test_a_closed_tour_from_0_is_settled_by_its_start():
    grid = "\n".join(
        " ".join(map(str, line)) for line in solve(Board(6), closed=True).grid(first=0)
    )
    verify_program(printing(f"Size (not over 20): {grid}"), Case((6, 6, 0, 0), True))


@pytest.mark.parametrize("words", ["Sorry, a tour from (0, 0) is not possible", "-1", "没有解"])
def test_there_are_many_ways_to_say_no(words):
    verify_program(printing(words), Case((3, 3, 0, 0), False))
    with pytest.raises(Failed, match="but there is one"):
        verify_program(printing(words), Case((3, 4, 0, 0), True))


def test_unknown_words_are_left_to_the_teacher():
    with pytest.raises(CannotJudge):
        verify_program(printing("Keine Lösung"), Case((3, 3, 0, 0), False))


@pytest.mark.parametrize("cell", [PYTHON, f'{PROGRAM} = r"""\n"""Mine."""{PYTHON}"""'])
@pytest.mark.long
def test_a_program_that_broke_its_quotes_is_graded(cell, tmp_path):
    write(tmp_path / "in" / "ada" / "a.ipynb", solved("assignment5", **{PROGRAM: cell}))
    assert main(["grade", str(tmp_path / "in"), "--out", str(tmp_path / "out")]) == 0
    assert gradebook(tmp_path / "out")["ada"]["total"] == "20"


def test_the_debugger_adds_the_line_at_fault():
    with pytest.raises(Failed, match="(?i)undo|taken back|stays marked"):
        verify_program(
            PYTHON.replace("    grid[square[0]][square[1]] = 0\n", ""), Case((3, 8, 2, 4), True)
        )


def test_java_and_cpp_run():
    require(shutil.which("javac") and shutil.which("c++"), "There is no compiler.")
    verify_program(JAVA, Case((3, 4, 0, 0), True), Case((4, 4, 0, 0), False))
    verify_program(C.replace("int r, c;", "int r, c, &unused = r;"), Case((6, 5, 5, 3), True))


@pytest.mark.long
def test_a_missing_compiler_is_a_flag_and_is_not_remembered(tmp_path, monkeypatch):
    require(shutil.which("cc"), "There is no compiler.")
    source, out = tmp_path / "in", tmp_path / "out"
    write(source / "ada" / "main.c", ("// 马踏棋盘\n" + C).encode("gbk"))
    write(source / "bo" / "tour.c", C.replace("puts", "puts(").encode())
    write(source / "cy" / "a.ipynb", solved("assignment5"))
    write(source / "cy" / "helper.py", b"x = 1")
    with monkeypatch.context() as patch:
        patch.setenv("PATH", "")
        assert main(["grade", str(source), "--out", str(out)]) == 0
    rows = gradebook(out)
    assert [row["total"] for row in rows.values()] == ["", "", "20"]
    assert "no C compiler" in rows["ada"]["status"] and rows["cy"]["status"] == "ok"
    assert main(["grade", str(source), "--out", str(out)]) == 0
    rows = gradebook(out)
    assert [row["total"] for row in rows.values()] == ["20", "0", "20"]
    assert "does not compile" in rows["bo"]["status"]


def test_python_also_runs_without_a_process():
    run = partial(launching._in_this_process, typed="3 4 0 0\n", seconds=1)
    assert run(PYTHON).output.startswith("1 4 7 10")
    assert run("while True: pass").limit == "time" and "line 1" in run("1 / 0").error
