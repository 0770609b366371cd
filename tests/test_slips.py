"""What the feedback says of the answers in `tests/data/answers/slips`, which a model wrote."""

import json
import re
from itertools import chain, repeat

import pytest

from knights import check
from knights._support import stopwatch
from knights.exercises import checking, repairs
from knights.exercises.bank import everything
from knights.exercises.editing import Code, edits_of
from knights.exercises.workshop import Workshop

from .answering import feedback_on, loaded
from .support import DATA

FOLDER = DATA / "answers" / "slips"
EXERCISES = {
    case["file"][:-3]: case["exercise"]
    for case in json.loads((FOLDER / "index.json").read_text(encoding="utf-8"))
}
# The cause, and the line that it points to, or 0.
CAUSES = {
    "a01": ("never-stored", 5),
    "a02": ("other-form", 10),
    "a03": ("all-cleared", 16),
    "a04": ("name", 6),
    "a05": ("lowest-begins-low", 4),
    "a06": ("old-value-kept", 9),
    "a07": ("range-fixed", 9),
    "a08": ("one-argument", 16),
    "a09": ("not-reset", 9),
    "a10": ("other-kept", 13),
    "a11": ("not-a-call", 0),
    "a12": ("boundary", 6),
    "a13": ("not-a-column", 2),
    "a14": ("never-tried", 13),
    "a16": ("moved-before", 11),
    "a17": ("base-case", 1),
    "a18": ("dropped", 2),
    "a19": ("not-in-list", 10),
    "a20": ("moved-before", 6),
    "a21": ("overwrites", 7),
    "a22": ("list-rebuilt", 7),
    "a24": ("never-called", 0),
    "a25": ("product-in-list", 3),
    "a26": ("item-copied", 15),
    "a27": ("dropped", 8),
    "a28": ("earlier-test-lost", 6),
    "a29": ("outer-list-only", 6),
    "a30": ("row-wraps", 0),
    "a31": ("loop-else", 10),
    "a32": ("none-kept", 0),
    "a33": ("old-value-kept", 15),
    "a34": ("get-stores-nothing", 12),
    "a35": ("never-downwards", 6),
    "a36": ("one-for-a-count", 11),
    "a38": ("one-character", 3),
    "a39": ("ends-early", 0),
    "a40": ("tuple-changed", 7),
    "a41": ("first-kept", 6),
    "a42": ("boundary", 10),
    "a45": ("flat-bound", 0),
    "a56": ("side-by-side", 0),
    "a57": ("loop-variable", 11),
    "a58": ("half-a-test", 12),
    "a61": ("picks-one", 5),
    "a62": ("boundary", 7),
    "a63": ("number", 19),
    "a64": ("not-emptied", 11),
    "a65": ("summary-as-key", 9),
    "a66": ("digits-counted", 2),
    "a67": ("one-way-round", 0),
    "a68": ("returns-in-loop", 22),
    "a69": ("shallow-copy", 10),
    "a70": ("no-abs", 10),
    "a71": ("picks-one", 4),
    "a72": ("shared-by-all", 6),
    "a73": ("inserted-in-empty", 6),
    "a74": ("order", 2),
    "a75": ("reads-itself", 9),
    "a76": ("not-copied", 5),
    "a77": ("call-left-out", 7),
    "a78": ("not-written-back", 7),
    "a79": ("stops-for-skips", 8),
    "a80": ("zero-is-false", 11),
    "a81": ("starts-empty", 6),
    "a82": ("ends-at-start", 4),
    "a83": ("index-below-zero", 12),
    "a84": ("name", 23),
    "a85": ("shortcut", 16),
    "a86": ("needless-test", 2),
    "a87": ("one-for-all", 7),
    "a88": ("shared-by-all", 3),
    "a89": ("left-out", 5),
    "a90": ("needless-part", 19),
    "a91": ("index-from-one", 2),
    "a92": ("values-exchanged", 5),
    "a93": ("name", 17),
    "a94": ("not-copied", 7),
    "a95": ("first-unmarked", 32),
    "a96": ("out-of-order", 3),
    "a97": ("moved-before", 3),
    "a98": ("insertion-order", 3),
    "a99": ("not-emptied", 10),
    "a100": ("loop-variable", 5),
    "a101": ("sorted-for-reversed", 13),
    "a102": ("colours-exchanged", 0),
    "a103": ("dict-for-list", 0),
    "a104": ("count-kept", 29),
    "a105": ("overwrites", 10),
    "a106": ("loop-variable", 10),
    "a107": ("text-as-test", 22),
    "a108": ("not-copied", 10),
    "a109": ("never-reached", 0),
    "a110": ("diagonal-leg", 0),
    "a111": ("stays-marked", 0),
    "a112": ("stops-before", 14),
    "a113": ("not-in-a-list", 4),
    "a114": ("needless-part", 13),
    "a115": ("not-called", 14),
    "a116": ("too-far-in", 7),
    "a117": ("returns-in-loop", 25),
    "a118": ("starts-full", 10),
    "a119": ("overwrites", 11),
    "a120": ("name", 12),
    "a121": ("first-pass-only", 6),
    "a122": ("one-for-every", 12),
    "a123": ("only-a-part", 6),
    "a124": ("global-state", 0),
    "a125": ("other-form", 4),
    "a126": ("too-far-out", 18),
    "a127": ("bits-for-words", 8),
    "a128": ("gives-nothing", 21),
    "a129": ("is-for-equal", 7),
    "a130": ("not-copied", 22),
    "a131": ("get-gives-none", 17),
    "a132": ("order", 7),
    "a133": ("square-turned", 8),
    "a134": ("earlier-test-lost", 7),
    "a135": ("returned", 4),
    "a136": ("first-value", 2),
    "a137": ("too-far-in", 9),
    "a138": ("flag-never-changed", 11),
    "a139": ("no-else", 8),
    "a140": ("worked-out-again", 4),
    "a141": ("loop-else", 8),
}


def feedback_for(file):
    return feedback_on(FOLDER / f"{file}.py", EXERCISES[file])


@pytest.mark.parametrize("file", CAUSES)
@pytest.mark.long
def test_a_slip_is_named_on_its_own_line(file, patient):
    feedback = feedback_for(file)
    assert (feedback.diagnosis.id, feedback.place[1]) == CAUSES[file], feedback


@pytest.mark.parametrize(
    "file, words",
    [
        ("a23", "`digit_sum(rest + last)` is `2` when `last = 7, rest = 4`"),  # the outer call
        ("a47", "is `8` when `answer = 2, lengths = [4]`"),  # as it was before `pop`
        ("a43", "nothing reads `directions_to_follow`"),
        ("a60", "k + 1, new_total)`, or at line 6"),
    ],
)
@pytest.mark.long
def test_what_is_said_of_an_edit(file, words, patient):
    assert words in feedback_for(file).note


@pytest.mark.parametrize("file", ["a43", "a48", "a59", "a60", "a142"])
@pytest.mark.long
def test_a_clue_is_not_given_as_the_cause(file, patient):
    feedback = feedback_for(file)
    assert re.search("It passes|makes it pass", feedback.note) and not feedback.cause
    assert "Where to change it" not in dict(feedback.evidence)


@pytest.mark.parametrize(
    "file, label, text",
    [
        ("a44", "The input was changed at", "line 10: table[square[0]][square[1]] = 0"),
        ("a46", "After the test on", "line 6: if kind =="),
        ("a17", "Waiting calls", "can_pay(2, [3])\ncan_pay(-1, [3])\ncan_pay(-4, [3])\n"),
    ],
)
def test_a_second_run_shows_where_it_goes_wrong(file, label, text, monkeypatch):
    monkeypatch.setattr(repairs, "SECONDS", 0)
    assert dict(feedback_for(file).evidence)[label].startswith(text)


def test_a_rare_fault_is_not_taken_for_exchanged_inputs():
    feedback = check("closed_numberings", lambda n, rows, cols: 2 * n * rows * cols if n else None)
    assert not feedback.passed and "exchanged" not in feedback.cause


def test_a_list_is_shown_as_a_list(monkeypatch):
    monkeypatch.setattr(repairs, "SECONDS", 0)
    assert feedback_for("a48").fault.startswith("Item [0] is [1], but should be 1.")


def test_an_answer_is_described_as_it_was_returned(monkeypatch):
    monkeypatch.setattr(repairs, "SECONDS", 0)
    kept = []

    def shuffled(pixels, order):
        kept[:] = [pixels[k] + 1 for k in order]
        return kept

    assert check("shuffled", shuffled).fault.startswith("Item [0] is 2, but should be 1.")


def test_lists_for_pairs_pass_with_a_note():
    feedback = feedback_for("a49")
    assert feedback.passed and "`[1, 2] == (1, 2)` is False" in feedback.note


def test_either_side_of_a_tie_is_nearest():
    judge, points = everything()["nearest_first"].judge, [(0, 0), (2, 0), (-2, 0), (3, 0)]
    expected = [(0, 0), (2, 0), (3, 0), (-2, 0)]
    assert not judge((points,), ((0, 0), (-2, 0), (2, 0), (3, 0)), expected)
    assert judge((points,), tuple(points), expected)


def test_an_edit_cannot_make_a_vast_power():
    exercise = everything()["guess_tree_size"]
    function = loaded(FOLDER / "a55.py")[exercise.name]
    evidence = checking.run_cases(function, exercise.answers, exercise.judge)
    edited = Workshop(evidence, [], "", 0).build("def guess_tree_size(n): return 3**n")
    assert edited(4) == 81
    with pytest.raises(OverflowError):
        edited(10**6)


def test_a_pause_of_the_machine_does_not_lose_the_cause(monkeypatch, patient):
    passes = Workshop.passes

    def with_a_pause(workshop, source):
        if "(row+col)%2" in source:  # the first run of the right edit seems to take a second
            monkeypatch.setattr(stopwatch, "now", chain([0], repeat(1)).__next__)
        return passes(workshop, source)

    monkeypatch.setattr(Workshop, "passes", with_a_pause)
    feedback = feedback_on(DATA / "answers" / "first" / "precedence.py", "colour_counts")
    assert stopwatch.now() == 1 and feedback.diagnosis.id == "precedence"


def test_a_slow_recursion_is_told_what_it_repeats(monkeypatch):
    def many_climbs(stairs, strides):
        ways = int(stairs == 0)
        for stride in strides:
            ways += many_climbs(stairs - stride, strides) if stride <= stairs else 0
        return ways

    monkeypatch.setattr(repairs, "SECONDS", 0)
    monkeypatch.setattr(checking, "SECONDS", 2)
    feedback = check("many_climbs", many_climbs)
    assert feedback.status == "slow" and feedback.diagnosis.id == "repeated-work", feedback


def test_a_short_recursion_that_would_end_is_no_endless_loop(monkeypatch):
    def power(number, times):
        def twice(n):
            return 1 if n == 0 else twice(n - 1) + twice(n - 1)

        return twice(90)

    monkeypatch.setattr(repairs, "SECONDS", 0)
    monkeypatch.setattr(checking, "SECONDS", 0.2)
    assert check("power", power).status == "slow"


def test_an_edit_looks_in_every_row_for_the_largest_number():
    code = Code("def largest(grid):\n    return max(max(grid))\n")
    (edit,) = (each for each in edits_of(code) if each.kind == "rows-compared")
    names = {}
    exec(code.edited(edit), names)
    assert names["largest"]([[2, 0], [1, 9]]) == 9
