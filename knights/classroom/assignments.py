"""Graded notebooks in nbgrader's source format, and the students' copies of them."""

import hashlib
import re
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import nbformat
from nbgrader import preprocessors
from nbgrader.utils import is_grade, is_solution

from .._support.messages import ENGLISH, languages, later, say, speaking
from .._support.translations import store, translated

Cell = Any  # a notebook's cell, as a dict

NO_ANSWER = later("YOUR ANSWER HERE")  # what stands in place of a written answer
RUBRIC = re.compile(r"=== BEGIN MARK SCHEME ===(.*?)=== END MARK SCHEME ===", re.DOTALL)
_POINTS = re.compile(r"(?m)^(#+ .*[(（])[\d.]+")  # as in "## Question 1 (5 points)"


def grade_id(cell: Cell) -> str:
    """Return nbgrader's name for a cell, or "" if it has none."""
    metadata = cell.get("metadata")
    nbgrader = metadata.get("nbgrader") if isinstance(metadata, dict) else None
    return str(nbgrader.get("grade_id", "")) if isinstance(nbgrader, dict) else ""


def points(cell: Cell) -> float:
    return float(cell.metadata.nbgrader.points)


@dataclass
class Question:
    """An answer cell, and the test cells that follow it."""

    name: str
    tests: list[Cell] = field(default_factory=list)

    @property
    def points(self) -> float:
        return sum(map(points, self.tests))


@dataclass(frozen=True)
class Written:
    """A question that the teacher marks."""

    name: str
    prompt: Cell  # the cell above the answer, if there is one
    rubric: str
    points: float


class Assignment:
    """A notebook with its solutions and hidden tests."""

    def __init__(self, path: Path, language: str = ENGLISH) -> None:
        self.path, self.name, self.language = path, path.stem, language
        translation = b"" if language == ENGLISH else store(path, language).read_bytes()
        self.digest = hashlib.sha256(path.read_bytes() + translation).hexdigest()
        try:
            source, self.handout = deepcopy(_copies(translated(path, language), language))
        except Exception as error:  # nbformat and nbgrader raise many kinds
            refusal = later("{path} is not a valid nbgrader notebook: {reason}")
            raise ValueError(say(refusal, path=path, reason=error)) from None
        self.no_answer: str = self.handout.metadata.knights["no_answer"]
        self.setup: list[Cell] = []
        self.questions: list[Question] = []
        self.written: list[Written] = []
        for before, cell in zip([None, *source.cells], source.cells, strict=False):
            if is_solution(cell) and is_grade(cell):
                rubric = RUBRIC.search(cell.source)
                prompt = before if before and before.cell_type == "markdown" else None
                marks = rubric[1].strip() if rubric else ""
                self.written.append(Written(grade_id(cell), prompt, marks, points(cell)))
            elif is_solution(cell):
                self.questions.append(Question(grade_id(cell)))
            elif is_grade(cell) and self.questions:
                self.questions[-1].tests.append(cell)
            elif cell.cell_type == "code":
                self.setup.append(cell)
        self.questions = [question for question in self.questions if question.tests]
        if not self.questions:
            refusal = later("{path} has no answer cell that is followed by a test cell.")
            raise ValueError(say(refusal, path=path))

    @cached_property
    def translations(self) -> dict[str, "Assignment"]:
        """The same assignment, in each other language that it has."""
        known = (language for language in languages() if store(self.path, language).exists())
        return {language: Assignment(self.path, language) for language in known}

    def in_language(self, language: str) -> "Assignment":
        return self.translations.get(language, self)

    @property
    def max_score(self) -> float:
        return sum(question.points for question in self.questions)

    @property
    def max_total(self) -> float:
        return self.max_score + sum(written.points for written in self.written)

    @property
    def takes_a_program(self) -> bool:
        """Whether its one answer is a whole program, which may be handed in as a source file."""
        return len(self.questions) == 1 and "verify_program(" in self.questions[0].tests[0].source


@lru_cache(maxsize=64)  # nbgrader checks its own schema again for each cell, which is slow
def _copies(text: str, language: str) -> tuple[Any, Any]:
    """Return a notebook as the teacher has it, and as a student gets it."""
    source = nbformat.reads(text, 4)
    _write_points(source.cells)
    with speaking(language):
        return source, _student_copy(source)


def _write_points(cells: list[Cell]) -> None:
    """Put into each question's heading the points of the cells below it."""
    below = 0.0
    for cell in reversed(cells):
        if is_grade(cell):
            below += points(cell)
        elif cell.cell_type == "markdown" and below and _POINTS.search(cell.source):
            cell.source, below = _POINTS.sub(rf"\g<1>{below:g}", cell.source, count=1), 0


def _student_copy(source: Any) -> Any:
    """Apply the steps of `nbgrader generate_assignment` that need no database."""
    notebook, resources = deepcopy(source), {}  # type: ignore[var-annotated]
    stubs = {
        "code_stub": {"python": f"# {say('YOUR CODE HERE')}\nraise NotImplementedError()"},
        "text_stub": say(NO_ANSWER),
    }
    for step in (
        preprocessors.LockCells(),
        preprocessors.ClearSolutions(**stubs),
        preprocessors.ClearOutput(),
        preprocessors.CheckCellMetadata(),
        preprocessors.ClearHiddenTests(),
        preprocessors.ClearMarkScheme(),
        preprocessors.ComputeChecksums(),
    ):
        notebook, resources = step.preprocess(notebook, resources)
    notebook.metadata["knights"] = {"no_answer": say(NO_ANSWER)}  # for the page that opens it
    return notebook


def load(folder: Path | None = None, earlier: bool = False) -> list[Assignment]:
    """Return the assignments in a folder: by default, the project's `book/assignments`.

    With `earlier`, the editions in its folder of that name follow. They are no longer handed out.
    """
    beside_package = Path(__file__).parents[2] / "book" / "assignments"
    for place in [folder] if folder else [Path("book", "assignments"), beside_package]:
        if paths := sorted(place.glob("*.ipynb")):
            paths += sorted(place.glob("earlier/*.ipynb")) if earlier else []
            return [Assignment(path) for path in paths]
    refusal = later(
        "There are no assignments in {folder}. They come with the "
        "project's repository, not with the package: run this there, or pass --assignments DIR."
    )
    raise ValueError(say(refusal, folder=folder or "book/assignments"))
