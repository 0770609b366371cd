"""Reads what a student handed in, and matches its cells with those of a handout."""

import ast
import json
import re

from .._support.messages import Message, current, explained
from ..notation.decoding import decode
from .assignments import Assignment, Cell, Question, grade_id
from .unpacking import SOURCES, File

_READS_INPUT = re.compile(r"\binput\s*\(|\bstdin\b")


def read_cells(content: bytes) -> list[Cell]:
    """Return a notebook's cells. This is more forgiving than nbformat, which rejects copies."""
    if not content.strip():
        raise explained(ValueError, Message("empty", "the file is empty"))
    try:
        notebook = json.loads(content)
    except (ValueError, RecursionError):
        raise explained(
            ValueError, Message("damaged", "the file is cut short or damaged: it is not valid JSON")
        ) from None
    try:
        return [{**cell, "source": "".join(cell["source"])} for cell in notebook["cells"]]
    except (KeyError, TypeError):
        raise explained(
            ValueError, Message("not-notebook", "the file is not a Jupyter notebook")
        ) from None


def defines(cell: Cell, question: Question) -> bool:
    pattern = rf"(?m)^(def {re.escape(question.name)}\s*\(|{re.escape(question.name)}\s*=(?!=))"
    return cell.get("cell_type") == "code" and bool(re.search(pattern, cell["source"]))


def _ids(cell: Cell) -> set[str]:
    """Return the names that a cell goes by. Colab keeps its id in its metadata."""
    metadata = cell.get("metadata")
    kept = metadata.get("id") if isinstance(metadata, dict) else None
    return {str(name) for name in (grade_id(cell), cell.get("id"), kept) if name}


def meaning(source: str) -> str:
    """Return code in a form that does not change with its comments and layout."""
    try:
        return ast.dump(ast.parse(source))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return source


def recognise(cells: list[Cell], assignments: list[Assignment]) -> Assignment:
    """Return the assignment with which these cells have most in common."""
    names = set().union(*map(_ids, cells))

    def likeness(assignment: Assignment) -> int:
        rivals = (other for other in assignments if other.name != assignment.name)
        common = {name for other in rivals for cell in other.handout.cells for name in _ids(cell)}
        own = (_ids(cell) - common for cell in assignment.handout.cells)
        answered = (any(defines(cell, q) for cell in cells) for q in assignment.questions)
        return sum(bool(ids & names) for ids in own) + sum(answered)

    best = max(assignments, key=likeness)
    if not likeness(best):
        raise explained(
            ValueError, Message("unknown", "this notebook is not one of the assignments")
        )
    return best


def edition_of(cells: list[Cell], assignment: Assignment) -> Assignment:
    """Return the assignment in the language in which these cells were handed out."""
    lines = {line.strip() for cell in cells for line in cell["source"].splitlines()}

    def likeness(edition: Assignment) -> int:
        given = (line for cell in edition.handout.cells for line in cell.source.splitlines())
        return len(lines.intersection(map(str.strip, given)))

    return max([assignment, *assignment.translations.values()], key=likeness)


def as_answer(file: File, assignments: list[Assignment]) -> list[Cell]:
    """Return the notebook that a source file stands for, or no cells if it is no program."""
    wanted = [assignment for assignment in assignments if assignment.takes_a_program]
    if file.suffix not in SOURCES or not wanted:
        return []
    source = decode(file.content)
    is_named = re.search(rf"(?i)tour|{re.escape(wanted[0].name)}", file.path.stem)
    others = (q for a in assignments if not a.takes_a_program for q in a.questions)
    if any(defines({"cell_type": "code", "source": source}, question) for question in others):
        return []  # a notebook that was exported as a script
    if not (is_named or _READS_INPUT.search(source) if file.suffix == ".py" else "main" in source):
        return []
    name = wanted[0].questions[0].name
    return [
        {**cell, "source": f"{name} = {source!r}"} if grade_id(cell) == name else cell
        for cell in wanted[0].in_language(current()).handout.cells
    ]


def with_program_quoted(cells: list[Cell], assignment: Assignment) -> list[Cell]:
    """A program may have been pasted over its quotes, or may hold such quotes itself."""
    name = assignment.questions[0].name
    wrapped = re.compile(rf"(?s)\s*{re.escape(name)}\s*=\s*r(\'\'\'|\"\"\")(.*)\1\s*")

    def quoted(cell: Cell) -> Cell:
        if match := wrapped.fullmatch(cell["source"]):
            return {**cell, "source": f"{name} = {match[2]!r}"}
        is_bare = grade_id(cell) == name and not defines(cell, assignment.questions[0])
        return {**cell, "source": f"{name} = {cell['source']!r}"} if is_bare else cell

    return list(map(quoted, cells)) if assignment.takes_a_program else cells


def positions(cells: list[Cell], assignment: Assignment) -> list[int | None]:
    """Return the index in the handout of each cell, or None for one that the student added."""
    given = assignment.handout.cells
    by_name = {name: n for n, cell in enumerate(given) for name in _ids(cell)}

    def heading(cell: Cell) -> str:
        found = re.match(r"#[^(（\n]*", cell["source"])
        return found[0].strip() if found else ""

    def position(cell: Cell) -> int | None:
        if named := [by_name[name] for name in (grade_id(cell), *_ids(cell)) if name in by_name]:
            return named[0]
        alike = [
            n
            for n, other in enumerate(given)
            if other.cell_type == cell.get("cell_type")
            if other.source == cell["source"]
            or (other.cell_type == "markdown" and heading(other) == heading(cell) != "")
        ]
        return alike[0] if len(alike) == 1 else None

    return list(map(position, cells))
