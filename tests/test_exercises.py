"""Every solution, starter and known wrong answer."""

import ast
import importlib
import json
import re
import sys
from copy import deepcopy
from functools import partial

import nbformat
import pytest

from knights import check
from knights.exercises import bank, hints
from knights.exercises.bank import everything

from .support import CHAPTERS, DATA, ROOT, swept

EXERCISES = everything()
STARTERS = {
    re.search(r'check\(\s*"(\w+)"', cell.source)[1]: cell.source
    for path in CHAPTERS
    for cell in nbformat.read(path, 4).cells
    if "exercise" in cell.metadata.get("tags", [])
}
MISTAKES = [
    pytest.param(exercise, mistake, id=f"{name}-{number}")
    for name, exercise in EXERCISES.items()
    for number, mistake in enumerate([*exercise.mistakes, *exercise.specimens])
]


def test_every_exercise_is_in_a_chapter_with_hints_and_mistakes():
    assert set(STARTERS) == set(EXERCISES)
    for exercise in EXERCISES.values():
        assert exercise.hints and exercise.reasoning
        assert bool(exercise.diagnose) == bool(exercise.specimens) != bool(exercise.mistakes)


@pytest.mark.parametrize("name", EXERCISES)
def test_an_exercise_has_its_own_file_and_shows_that_code_without_types(name):
    exercise = EXERCISES[name]
    written = getattr(importlib.import_module(f"{bank.__name__}.{name}"), name)
    assert all(written(*deepcopy(args)) == answer for args, answer in exercise.answers)
    nodes = list(ast.walk(ast.parse(exercise.solution)))
    assert not any(getattr(n, "annotation", None) or getattr(n, "returns", None) for n in nodes)
    assert max(map(len, exercise.solution.splitlines())) <= 80


@pytest.mark.parametrize("name", EXERCISES)
def test_within_an_exercise_an_id_names_one_cause(name):
    causes = {m.message for m in [*EXERCISES[name].mistakes, *EXERCISES[name].specimens]}
    assert len({cause.id for cause in causes if cause.id}) == len(causes)


@pytest.mark.parametrize("name", EXERCISES)
def test_the_solution_passes(name):
    feedback = check(name, EXERCISES[name].program({}))
    assert feedback.passed, feedback


@pytest.mark.parametrize("name", STARTERS)
def test_the_starter_is_not_attempted(name):
    names = {}
    exec(STARTERS[name], names)
    feedback = check(name, names[name])
    assert not feedback.passed and "not attempted yet" in str(feedback) and not feedback.cause


@pytest.mark.parametrize("exercise, mistake", swept(MISTAKES, every=10))
def test_a_known_wrong_answer_gets_its_own_diagnosis(exercise, mistake):
    wrong = exercise.program(mistake.edits)
    if mistake.edits == exercise.bug:  # still wrong, but no longer the untouched starter
        wrong = partial(wrong)
    feedback = check(exercise.name, wrong)
    assert (feedback.status, feedback.diagnosis) == ("failed", mistake.message), feedback
    assert feedback.cause == mistake.cause


OTHERS = json.loads((DATA / "wrong_programs.json").read_text(encoding="utf-8"))["programs"]


@pytest.mark.parametrize("program", OTHERS, ids=lambda program: program["bug"])
def test_wrong_programs_in_other_styles(program):
    names = {}
    exec("\n".join(program["source"]), names)
    feedback = check(program["exercise"], names[program["exercise"]])
    assert feedback.cause.startswith(program["cause_begins"]), feedback


def test_hints_nest():
    text = hints("legal_moves")._repr_markdown_()
    assert text.index("Hint 3") < text.index("</details>") < text.index("def legal_moves")


@pytest.fixture
def add_to_bank(tmp_path, monkeypatch):
    def add(name, source):
        (tmp_path / f"{name}.py").write_text(source, encoding="utf-8")
        importlib.invalidate_caches()
        everything.cache_clear()

    monkeypatch.setattr(bank, "__path__", [*bank.__path__, str(tmp_path)])
    yield add
    everything.cache_clear()
    for path in tmp_path.glob("*.py"):
        sys.modules.pop(f"{bank.__name__}.{path.stem}", None)


def test_the_example_in_the_docs_works(add_to_bank):
    text = (ROOT / "docs" / "exercises.md").read_text(encoding="utf-8")
    add_to_bank("same_colour", re.search(r"```python\n(.*?)```", text, re.DOTALL)[1])
    assert "def same_colour(a, b):" in hints("same_colour")._repr_markdown_()
    assert check("same_colour", lambda a, b: sum(a + b) % 2 == 0).passed
    assert check("same_colour", lambda a, b: (a[0] - b[0]) % 2 == 0).diagnosis.id == "rows-only"


RELEASED_FORM = """
from ...board import Board
from ...solver import solve
from .. import causes
from ..exercise import Exercise, Mistake
from ..judges import same_squares, tour_fault
from ..values import Args

NEAR = Exercise(
    "near",
    "from knights import Board\\ndef near(square): return Board(5).neighbors(square)",
    lambda: [((0, 0),), ((0, 3),)],
    judge=same_squares(lambda square: (Board(5), square)),
    mistakes=[
        Mistake("One {is} missing.", {"s(square)": "s(square)[1:]"}),
        Mistake(causes.SWAPPED, {"s(square)": "s(square[::-1])"}),
    ],
)
ROUND = Exercise(
    "round",
    "from knights import Board, solve\\ndef round(n): return list(solve(Board(n)))",
    lambda: [(5,)],
    judge=lambda args, got, expected: tour_fault(Board(*args), got),
    diagnose=lambda evidence: "Too short." if "short" in evidence.kinds else "",
)
"""


def test_exercises_in_the_first_releases_form_still_load(add_to_bank):
    add_to_bank("teachers_own", RELEASED_FORM)
    near = everything()["near"]
    assert check("near", near.program({})).passed
    for mistake in near.mistakes:
        assert check("near", near.program(mistake.edits)).cause == mistake.cause
    assert near.mistakes[0].cause == "One {is} missing."
    assert check("round", lambda n: [(0, 0)]).cause == "Too short."
    assert check("round", lambda n: [(9, 9)]).cause == ""


def test_two_exercises_may_not_share_a_name(add_to_bank):
    add_to_bank("mine", "from ..exercise import Exercise\nE = Exercise('period', '', list)")
    with pytest.raises(ValueError, match="'period', in period.py and mine.py"):
        check("legal_moves", print)
