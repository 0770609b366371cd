"""Every sentence goes through gettext whole, and whatever code needs to know is data."""

import ast
import re
from string import Formatter

import pytest

from knights import Board, GaveUp, NoTour, backtrack, check, read_tour, solve
from knights.browser import forms
from knights.cli import ADVICE, main
from knights.exercises import hints
from knights.exercises.bank import find
from knights.view.proofs import explain

from .support import ROOT, catalogue, untranslated

TREES = {
    path: ast.parse(path.read_text(encoding="utf-8")) for path in (ROOT / "knights").rglob("*.py")
}
PROSE = re.compile(r"(?<![-\w])[A-Za-z']{2,},? [a-z']{2,},? [a-z']{2,}(?![-=\w])")
# Python's own words, the cache's first format, and errors that only a bug in the package can raise.
NOT_OURS = {
    "pop from empty",
    "EOF when reading a line",
    "timed out|took too long",
    " has no attribute ",
    "the block has no edge beside the loop's two ends",
}


def calls(*names):
    for path, tree in TREES.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in names:
                yield path, node


def strings(node):
    """Yield the strings in some code, apart from docstrings and the edits that make mutants."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    for child in ast.iter_child_nodes(node):
        docstring = isinstance(child, ast.Expr) and isinstance(child.value, ast.Constant)
        is_mistake = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Mistake"
        if not docstring and not (is_mistake and child in node.args[1:]):
            yield from strings(child)


def is_code(text):
    return "\n" in text or text.startswith(("<", "'", '"', " " * 4)) or "[" in text


def test_no_sentence_bypasses_gettext():
    known = {message.id for message in catalogue()} | NOT_OURS
    missed = [
        (path.name, text)
        for path, tree in TREES.items()
        for text in strings(tree)
        if PROSE.search(text) and text not in known and not is_code(text)
    ]
    assert missed == []


def test_a_template_is_never_built_from_parts_and_gets_exactly_its_fields():
    for path, call in calls("say", "later", "Message"):
        template = call.args[call.func.id == "Message"]
        assert not isinstance(template, ast.JoinedStr | ast.BinOp), (path, call.lineno)
        given = {keyword.arg for keyword in call.keywords}
        if isinstance(template, ast.Constant) and call.func.id != "later" and None not in given:
            wanted = {name for _, name, _, _ in Formatter().parse(template.value) if name}
            assert wanted <= given, (path, call.lineno)


def test_fields_have_names():
    assert [m.id for m in catalogue() if re.search(r"\{\d*[}!:]", m.id)] == []


def test_the_command_and_the_form_reword_only_advice_that_exists():
    ids = {getattr(call.args[0], "value", None) for _, call in calls("Message")}
    assert {*ADVICE, *forms.ADVICE} <= ids


def test_advice_and_obstacles_are_data():
    with pytest.raises(GaveUp) as caught:
        backtrack(Board(8), max_steps=5, prune=True)
    assert [(message.id, message.fields) for message in caught.value.messages] == [
        ("out-of-placements", {"placements": 5}),
        ("more-steps", {"steps": 50}),
        ("try-order", {}),
        ("try-proof", {}),
    ]
    with pytest.raises(NoTour) as caught:
        solve(Board(7), closed=True)
    assert caught.value.obstacle.message.fields == {"same": 25, "other": 24, "closed": True}


@pytest.mark.parametrize(
    "command",
    [
        "solve 5 --start 0,1",
        "solve 4x9 --closed",
        "solve 8 --method backtrack --max-steps 10",
        "solve 8 --start z9",
        "solve 1000000000",
        "count 8",
        f"check {ROOT / 'tests/data/tours/bad_last_square_zero.txt'}",
    ],
)
def test_the_command_speaks_another_language(other_language, capsys, command):
    main(command.split(" ", 1) if command.startswith("check") else command.split())
    said = "".join(capsys.readouterr())
    assert "⟦" in said and untranslated(said) <= {"knights"}


def test_the_checker_speaks_another_language(other_language):
    exercise = find("tightest")
    (mistake,) = (each for each in exercise.mistakes if each.message.id == "zeros-counted")
    feedback = check("tightest", exercise.program(mistake.edits))
    assert feedback.diagnosis.id == "zeros-counted" and untranslated(str(feedback)) == set()
    assert all(hint.startswith("⟦") for hint in hints("tightest").hints)


def test_nothing_depends_on_the_english_words(other_language):
    assert explain(Board(4, 9), closed=True).svg.count(">○<") == 9
    with pytest.raises(ValueError, match="^⟦"):
        read_tour("1 2 3 4 5 6 7 8 9 10 11 12 13")
    values = {"text": "a1 b3", "size": "", "first": "", "which": ""}
    assert "Board size" in forms.answer("paste", values).fault
