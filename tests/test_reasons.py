"""The working that a check shows for the expected answer."""

import ast
import math
import re

import pytest

from knights import Board, check
from knights.exercises import reasons
from knights.exercises.bank import _working, everything
from knights.exercises.faults import Fault
from knights.exercises.trials import Trial
from knights.watching.guard import Run
from knights.watching.values import magnitude, plain

EXERCISES = {name: each for name, each in everything().items() if each.why}
RUBBISH = None, "no", 7, (), ((99, 99),), ((-1, 0), None), {"a": 1}


def small(name):
    return [(args, right) for args, right in EXERCISES[name].answers if magnitude(args) < 400][:12]


def why(name, args, got=None):
    exercise = EXERCISES[name]
    expected = exercise.program({})(*args)
    return exercise.why(Trial(args, expected, Run(plain(got)), Fault()))


@pytest.mark.parametrize("name", EXERCISES)
def test_any_wrong_answer_can_be_explained_without_an_error(name):
    said = set()
    for args, right in small(name)[:8]:
        others = [other for _, other in small(name)[:4] if other != right]
        nearly = [[[n + 1 for n in row] for row in right]] if name.count("table") else []
        said |= {why(name, args, got) for got in [*RUBBISH, *others, *nearly]}
    assert any(said) and not any(re.search(r"\{[a-z]+\}", text) for text in said)


@pytest.mark.parametrize(
    "name",
    "count_empty count_paths count_climbs count_sums count_queens count_latin routes many_climbs "
    "domino_tilings spaced_pawns".split(),
)
def test_as_many_things_are_listed_as_the_answer_counts(name, monkeypatch):
    monkeypatch.setattr(_working, "SHOWN", 60)
    counts = [(args, count) for args, count in small(name) if count <= 60]
    for args, count in counts:
        words = why(name, args).replace("Only the empty one counts", "These count: []")
        _, is_listed, items = words.partition("These count: ")
        assert (items.count(";") + 1 if is_listed else 0) == count, args
    assert len({count for _, count in counts}) > 1


@pytest.mark.parametrize(
    "name, yes",
    [
        ("can_pay", "add up to"),
        ("has_path", "This path has"),
        ("can_schedule", "This timetable"),
        ("is_connected", "Every vertex"),
        ("is_closed", ", a knight's move"),
    ],
)
def test_the_working_comes_to_the_same_yes_or_no(name, yes):
    for args, right in EXERCISES[name].answers:
        assert (yes in why(name, args)) == right, args


@pytest.mark.parametrize(
    "name, total",
    [
        ("walk_score", math.prod),
        ("tree_size", sum),
        ("period", lambda lengths: math.lcm(*lengths)),
    ],
)
def test_the_numbers_in_the_working_make_the_answer(name, total):
    for args, right in filter(lambda each: each[1], small(name)):
        numbers = re.findall(r"\[[\d, ]*\]", why(name, args))[-1]
        assert total(ast.literal_eval(numbers)) == right, args


@pytest.mark.parametrize(
    "name, args, got, words",
    [
        ("horse_moves", ((7, 3), [(7, 2)]), [(6, 1)], "to (7, 2), where a piece stands"),
        ("horse_moves", ((0, 0), []), [(1, 2)], "(2, 1) begins with one straight step, to (1, 0)"),
        ("legal_moves", ((0, 0), 3, 4), [(-1, 2)], "off the board, whose last square is (2, 3)"),
        ("unguarded", (Board(2, 3), [(0, 0)]), [(1, 2)], "knights on [(0, 0)] can move to (1, 2)"),
        ("after_visit", ([[1, 0, 1], [1, 0, 1]], (0, 0)), [[0, 0, 1], [1, 0, 1]], "(1, 2) had 1"),
        ("inverse", ([2, 0, 1],), [1, 0, 2], "`order[2]` is 1"),
        ("all_tours", (3, 4, (0, 0), (1, 0)), [[(0, 0), (1, 0)]], "is not a knight's move"),
    ],
)
def test_the_part_that_differs_is_the_one_explained(name, args, got, words):
    assert words in why(name, args, got)


def test_the_working_stands_in_the_feedback():
    feedback = check("count_climbs", lambda stairs, strides: 1)
    assert "add up to 1." in feedback.fault and "there is not one" in str(feedback)


def test_working_that_would_take_too_long_is_left_out(monkeypatch):
    monkeypatch.setattr(reasons, "SECONDS", 0.01)
    trial = Trial((199, [2, 4]), 0, Run(1), Fault())
    assert reasons.reason_for(EXERCISES["many_climbs"].why, trial) == ""
