"""Students' answers in `tests/data/answers`, all model-written and model-labelled."""

import ast
import json

import pytest

from knights import Board, check
from knights.exercises import checking, repairs, slips, stops
from knights.exercises.bank import everything
from knights.exercises.editing import Code
from knights.watching.values import brief, plain

from .answering import feedback_on, kind_of_slip
from .support import DATA, swept

BLIND = sorted(path.name for path in (DATA / "answers").glob("blind*"))

# The cause of each answer that once got an untrue one, or none.
CAUSES = {
    "within_two": "within-two",
    "greedy_path": "never-backs-up",
    "manhattan": "along-the-axes",
    "isolated_only": "lone-squares-only",
    "drift": "drift",
    "square_board_helper": "one-side",
    "append_gives_none": "none-from-method",
    "undoes_own_square": "wrong-undo",
    "missing_global": "hidden",
    "chapter_global": "outer-name",
    "low_not_reset": "not-reset",
    "no_visited_test": "never-marked",
    "last_square_twice": "last-twice",
    "unchanged_default": "negative",
    "finite_but_deep": "too-deep",
    "finite_but_slow": "too-much-memory",
    "falls_off_the_end": "falls-off",
    "tuples_joined": "joined",
    "stack_not_queue": "which-end",
    "precedence": "precedence",
    "counter_not_undone": "no-undo",
    "decrement_misplaced": "too-far-in",
}


def answers(*names):
    for name in names:
        folder = DATA / "answers" / name
        for case in json.loads((folder / "index.json").read_text(encoding="utf-8")):
            yield pytest.param({**case, "path": folder / case["file"]}, id=f"{name}/{case['file']}")


@pytest.mark.parametrize("case", list(answers("first")))
@pytest.mark.long
def test_each_sample_gets_its_true_cause(case, patient):
    feedback = feedback_on(case["path"], case["exercise"])
    assert not feedback.passed and feedback.diagnosis.id == CAUSES[case["path"].stem], feedback


@pytest.mark.parametrize("case", list(answers("first")))
def test_without_its_source_a_sample_gets_no_untrue_cause(case):
    names = {}
    exec(case["path"].read_text(encoding="utf-8"), names)
    if case["file"] != "finite_but_slow.py":
        feedback = check(case["exercise"], names[case["exercise"]])
        assert not feedback.passed and (case["untrue_today"] or "?!") not in feedback.cause


@pytest.mark.parametrize("case", swept(answers(*BLIND, "nearly", "unusual", "slips"), every=100))
def test_an_answer_written_without_sight_of_the_checker(case, monkeypatch):
    monkeypatch.setattr(repairs, "SECONDS", 0.3)
    monkeypatch.setattr(checking, "SECONDS", 60 if case["right"] else 4)
    feedback = feedback_on(case["path"], case["exercise"])
    assert feedback.passed == case["right"], feedback
    assert feedback.passed or feedback.cause or feedback.note


@pytest.mark.parametrize(
    "file, name, cause",
    [
        ("blind3/a04", "grid_from_zero", "zero-is-false"),
        ("blind45/a04", "walk_length", "visited-counted"),
        ("blind45/a16", "after_moves", "overwrites"),
        ("blind46/a30", "grid_from_zero", "too-far-in"),
        ("blind47/a04", "tied_squares", "empty-case"),
        ("blind47/a13", "tour_count", "rebound"),
        ("blind48/a05", "count_sums", "runs-only"),
        ("blind48/a26", "digit_sum", "operator"),
        ("blind49/a10", "any_path", "rebound"),
        ("blind3/a10", "tightest", "only-the-first"),
        ("blind4/a04", "spiral_position", "precedence"),
        ("blind4/a07", "cut_side", "global-state"),
        ("blind4/a15", "nearest_first", "best-not-kept"),
        ("blind4/a20", "tour_count", "after-a-move"),
        ("blind4/a22", "forced_ends", "negative-index"),
        ("blind4/a32", "count_paths", "reused"),
        ("blind5/a18", "sure_tour", "ties-not-reversed"),
        ("blind5/a20", "colour_counts", "exactly-when"),
        ("blind5/a21", "has_closed_tour", "three-one-way"),
        ("blind5/a40", "period", "combined"),
        ("blind6/a15", "tied_squares", "not-emptied"),
        ("blind6/a18", "sure_tour", "pairs-compared"),
        ("blind6/a25", "reverse_head", "slice-bound"),
        ("blind6/a27", "mirrored", "right-only-when"),
        ("blind6/a31", "routes", "fixed-value"),
        ("blind4/a39", "tied_squares", "first-of-equals"),
        ("blind7/a14", "classic_grid", "one-square-early"),
        ("blind7/a15", "find_tour", "drift"),
        ("blind7/a16", "dead_ends", "needless-test"),
        ("blind7/a29", "other_way_round", "other-end"),
        ("blind7/a32", "many_climbs", "order-ignored"),
        ("blind7/a34", "walk_score", "too-much"),
        ("blind7/a35", "guess_tree_size", "two-counts-only"),
        ("blind29/a17", "anagrams", "needless-part"),
        ("blind9/a11", "digit_sum", "boundary"),
        ("blind13/a17", "tree_size", "not-a-power"),
        ("blind14/a01", "count_empty", "rows-for-columns"),
        ("blind14/a12", "all_words", "empty-case"),
        ("blind14/a23", "fewest_moves", "each-square-counted"),
        ("blind15/a10", "forced_ends", "only-the-last"),
        ("blind15/a35", "guess_tree_size", "total-multiplied"),
        ("blind10/a15", "find_tour", "taken-apart"),
        ("blind16/a03", "is_tour", "some-moves"),
        ("blind16/a14", "classic_grid", "plain-number"),
        ("blind16/a25", "can_schedule", "removes-first"),
        ("blind16/a31", "spiral_position", "rings-all-alike"),
        ("blind17/a17", "all_tours", "undo-skipped"),
        ("blind17/a34", "walk_score", "plain-number"),
        ("blind17/a36", "leaper_moves", "zero-has-no-sign"),
        ("blind18/a01", "count_empty", "rows-counted"),
        ("blind18/a13", "classic_grid", "fixed-square"),
        ("blind19/a03", "is_tour", "too-long"),
        ("blind19/a14", "classic_grid", "half-a-test"),
        ("blind19/a38", "any_path", "goes-on"),
        ("blind21/a12", "can_pay", "returns-in-loop"),
        ("blind21/a35", "walk_score", "fixed-value"),
        ("blind22/a26", "tied_squares", "not-emptied"),
        ("blind22/a29", "count_latin", "undo-skipped"),
        ("blind26/a31", "has_path", "needless-test"),
        ("blind26/a34", "many_climbs", "needless"),
        ("blind26/a16", "nearest_first", "doubled"),
        ("blind26/a33", "after_visit", "abs-for-floor"),
        ("blind26/a37", "to_path", "sorted-as-text"),
        ("nearly/a28", "digit_sum", "same-call"),
        ("nearly/a41", "walk_length", "shortcut"),
        ("blind27/a09", "square_name", "text-for-list"),
        ("blind27/a12", "other_way_round", "slice-wraps"),
        ("blind27/a13", "digit_sum", "inside-the-call"),
        ("blind27/a33", "spaced_pawns", "too-wide"),
        ("unusual/a07", "digit_sum", "replaces-all"),
        ("blind28/a13", "tour_count", "changed-in-loop"),
        ("blind28/a15", "find_tour", "zero-is-false"),
        ("blind28/a20", "sure_tour", "ties-not-reversed"),
        ("blind28/a22", "count_latin", "missing-term"),
        ("blind28/a29", "end_at", "ends-remembered"),
        ("blind26/a10", "digit_sum", "summed-again"),
        ("unusual/a08", "count_paths", "repeats-lost"),
        ("unusual/a09", "walk_length", "pairs-compared"),
        ("unusual/a10", "fewest_moves", "too-low"),
        ("unusual/a12", "new_ends", "square-board"),
        ("unusual/a14", "routes", "short-key"),
        ("unusual/a15", "is_connected", "one-pass"),
        ("unusual/a16", "is_connected", "returns-in-loop"),
        ("nearly/a30", "count_paths", "only-a-part"),
        ("unusual/a17", "is_connected", "overwrites"),
        ("unusual/a18", "dead_ends", "whole-items"),
        ("unusual/a19", "tour_count", "not-added"),
        ("unusual/a20", "classic_grid", "dropped"),
        ("unusual/a21", "tightest", "tests-for-items"),
        ("unusual/a22", "walks_needed", "in-a-dict"),
        ("unusual/a23", "tree_size", "keys-for-values"),
        ("unusual/a27", "fewest_moves", "base-case"),
        ("unusual/a28", "walk_score", "step-last"),
        ("unusual/a29", "is_tour", "some-repeats"),
        ("blind29/a08", "after_moves", "start-not-added"),
        ("blind29/a14", "count_latin", "name"),
        ("blind29/a36", "inverse", "insertion-order"),
        ("blind32/a05", "has_path", "after-a-move"),
        ("blind32/a07", "after_moves", "position-for-item"),
        ("blind32/a09", "after_visit", "falls-off"),
        ("blind32/a16", "is_closed", "else-resets"),
        ("blind32/a17", "period", "name"),  # and not the reset that disables a test
        (
            "blind32/a24",
            "spaced_pawns",
            "diagonals-forbidden",
        ),  # it is far slower than the solution
        ("blind32/a28", "walk_score", "shortcut"),
        ("blind33/a02", "has_closed_tour", "last-pass-only"),
        ("blind33/a03", "is_tour", "some-repeats"),
        ("blind33/a10", "inverse", "looked-up-again"),
        ("blind33/a19", "all_words", "name"),
        ("blind33/a36", "count_empty", "not-reset"),
        ("blind34/a02", "power", "dropped"),
        ("blind34/a05", "walk_score", "empty-reduce"),
        ("blind34/a07", "find_tour", "one-side"),
        ("blind34/a13", "any_path", "not-undone"),
        ("blind34/a20", "end_at", "after-a-move"),
        ("blind34/a25", "anagrams", "pop-by-position"),
        ("blind34/a36", "digit_sum", "exchanged"),
        ("blind34/a40", "rules_out", "first-pass-only"),
        ("blind35/a28", "reverse_head", "item-for-position"),
        ("blind36/a04", "leaper_moves", "starts-full"),
        ("blind37/a12", "tour_count", "name"),
        ("blind37/a18", "classic_grid", "all-at-once"),
        ("blind37/a30", "tightest", "left-over"),
        ("blind38/a02", "spiral_position", "is-for-equal"),
        ("blind38/a04", "can_schedule", "one-for-all"),
        ("blind38/a07", "has_closed_tour", "own-names"),
        ("blind38/a13", "legal_moves", "keys-for-values"),
        ("blind38/a28", "is_closed", "index-from-one"),
        ("blind39/a14", "other_way_round", "no-else"),
        ("blind39/a34", "room_size", "other-square"),
        ("blind39/a40", "has_path", "name"),
        ("blind33/a25", "all_tours", "boundary"),
        ("blind40/a02", "all_words", "starts-full"),
        ("blind40/a07", "routes", "name"),
        ("blind40/a25", "colour_counts", "stops-before"),
        ("blind40/a35", "unguarded", "operator"),
        ("blind41/a32", "legal_moves", "stands-still"),
        ("blind42/a15", "shuffled", "equal-items"),
        ("blind42/a22", "all_tours", "summary-as-key"),
        ("blind43/a29", "shuffled", "never-read"),
        ("blind44/a06", "count_empty", "rows-for-columns"),
        ("blind44/a11", "can_schedule", "mark-is-a-value"),
        ("blind44/a14", "domino_tilings", "too-far-in"),
        ("blind44/a37", "is_closed", "old-value-kept"),
        ("blind31/a08", "can_schedule", "mark-is-a-value"),
        ("blind30/a03", "free_squares", "axes"),
        ("blind30/a29", "count_sums", "boundary"),
        ("blind9/a15", "classic_grid", "number"),
        ("blind9/a17", "tree_size", "zero-divisor"),
        ("blind9/a23", "count_sums", "shortcut"),
        ("blind9/a36", "walks_needed", "doubled"),
        ("blind11/a13", "has_path", "too-far-out"),
        ("blind11/a35", "guess_tree_size", "read-backwards"),
        ("blind13/a09", "forced_ends", "only-one-value"),
        ("blind13/a12", "all_words", "item-by-item"),
        ("blind13/a36", "leaper_moves", "sign"),
    ],
)
@pytest.mark.long
def test_a_kind_of_slip_is_named(file, name, cause, patient):
    assert kind_of_slip(DATA / "answers" / f"{file}.py", name) == cause


@pytest.fixture
def answer(tmp_path, patient):
    def feedback(name, source):
        path = tmp_path / "knights_tour.py"
        path.write_text(source, encoding="utf-8")
        return feedback_on(path, name)

    return feedback


MOVES = """from knights import KNIGHT
def legal_moves(square, rows, cols):
    found = []
    for dr, dc in KNIGHT:
        r, c = square[0] + dr, square[1] + dc
        if r < 0 or c < 0 or r >= rows or c >= cols:
            continue
        found.append((r, c))
    return found
"""


@pytest.mark.parametrize(
    "old, new, cause, line",
    [
        ("continue", "break", "break", 7),
        ("    return found", "        return found", "too-far-in", 9),
        ("        found.append", "    found.append", "too-far-out", 8),
        ("        found.append", "        found = found.append", "none-from-method", 8),
        ("r >= rows or c >= cols:", "r >= 8 or c >= 8:", "fixed-number", 6),
        ("r < 0 or c < 0", "(r or c < 0)", "half-a-test", 6),
        ("((r, c))", "((c, r))", "swapped", 8),
        (
            "            continue\n        found.append((r, c))",
            "            pass\n        found.append((r, c))",
            "no-else",
            8,
        ),
    ],
)
def test_a_slip_is_found_on_its_line(answer, old, new, cause, line):
    feedback = answer("legal_moves", MOVES.replace(old, new))
    assert (feedback.diagnosis.id, feedback.place[1]) == (cause, line), feedback


@pytest.mark.parametrize(
    "name, edits, cause",
    [
        ("teams", {"team.copy()": "team.copy"}, "not-called"),
        ("room_size", {"len(seen)": "seen"}, "not-converted"),
        ("spiral_position", {"before + along": "along"}, "missing-term"),
        ("is_closed", {"tour[-1]": "lost"}, "unknown-name"),
        (
            "dead_ends",
            {
                "for k in range(len(actions) - 1)": "before = '', 0\n    for now in actions",
                "actions[k + 1]": "now",
                "actions[k]": "before",
            },
            "never-updated",
        ),
    ],
)
def test_a_slip_put_into_a_solution_is_named(tmp_path, patient, name, edits, cause):
    (path := tmp_path / "answer.py").write_text(everything()[name].source(edits), encoding="utf-8")
    assert kind_of_slip(path, name) == cause


@pytest.mark.parametrize(
    "file, name, words",
    [
        ("blind13/a37", "horse_moves", "each of `dr // 2`, `dc // 2`"),
        ("blind38/a37", "after_moves", "each of the lines 6, 7"),
        ("blind31/a05", "cut_side", "`[5, 6, 7, 8, 9]` lacks 10"),
        ("blind35/a37", "closed_numberings", "or at line 9, `total = total * 2`"),
    ],
)
@pytest.mark.long
def test_what_else_is_certain_is_said_beside_the_cause(file, name, words, patient):
    assert words in feedback_on(DATA / "answers" / f"{file}.py", name).note


@pytest.mark.parametrize(
    "file, name",
    [
        ("blind7/a32", "many_climbs"),
        ("blind31/a39", "mirrored"),
        ("blind48/a01", "cut_side"),
        ("blind50/a31", "room_size"),
    ],
)
def test_a_known_cause_needs_no_weak_edit_beside_it(file, name, patient):
    feedback = feedback_on(DATA / "answers" / f"{file}.py", name)
    assert feedback.cause and "passes" not in feedback.cause + feedback.note


def test_no_edit_is_offered_that_only_happens_to_pass(patient):
    feedback = feedback_on(DATA / "answers" / "blind18" / "a24.py", "can_schedule")
    assert feedback.diagnosis.id == "greedy" and "the same answers as" in feedback.note


def test_an_edit_in_several_places_names_only_those_that_matter(patient):
    feedback = feedback_on(DATA / "answers" / "unusual" / "a02.py", "is_closed")
    assert "`r2 - r1`" in feedback.cause and "each of `r2 - r1`, `c2 - c1`." in feedback.note


@pytest.mark.parametrize(
    "file, name", [("a13", "unguarded"), ("a55", "can_schedule"), ("a69", "any_path")]
)
def test_an_arbitrary_edit_is_not_trusted_on_one_failing_input(file, name, patient):
    feedback = feedback_on(DATA / "answers" / "nearly" / f"{file}.py", name)
    assert not feedback.passed and "passes" not in feedback.cause + feedback.note


@pytest.mark.parametrize(
    "file, name, label, line, values",
    [
        ("a14", "horse_moves", "(6, 1) was put in at", 9, "to = (6, 1), middle = (6, 2)"),
        ("a16", "accessibility_table", "Square (0, 0) was last written at", 14, "i = 1, j = 2"),
    ],
)
def test_the_line_that_made_a_wrong_part_is_shown(file, name, label, line, values, monkeypatch):
    monkeypatch.setattr(repairs, "SECONDS", 0)
    evidence = dict(feedback_on(DATA / "answers" / "blind27" / f"{file}.py", name).evidence)
    assert evidence[label].startswith(f"line {line}: ") and values in evidence["Values there"]


def test_without_a_cause_the_function_s_own_working_is_shown(monkeypatch):
    monkeypatch.setattr(repairs, "SECONDS", 0)
    digits = feedback_on(DATA / "answers" / "unusual" / "a07.py", "digit_sum")
    spiral = feedback_on(DATA / "answers" / "unusual" / "a13.py", "spiral_position")
    assert dict(digits.evidence)["Variables"] == "text = '11' → ''\nhead = '1'"
    assert "Returned at" not in dict(digits.evidence) and not digits.cause
    assert dict(spiral.evidence)["Returned at"] == "line 7: return 4 * m - down"


def test_a_step_is_blamed_only_if_the_inner_calls_are_right(answer, monkeypatch):
    monkeypatch.setattr(repairs, "SECONDS", 0)
    source = """def walks_needed(walks, error, wanted):
    return walks if error <= wanted else walks_needed(walks * 4, error / 2, wanted)
"""
    assert not answer("walks_needed", source.replace("* 4", "* 3")).cause


def test_an_indent_is_not_blamed_for_a_rare_failure(patient):
    feedback = feedback_on(DATA / "answers" / "blind28" / "a16.py", "dead_ends")
    assert feedback.diagnosis.id == "deepest-so-far" and "the same answers as" in feedback.note


@pytest.mark.long
def test_a_record_that_begins_elsewhere_is_not_believed(patient):
    feedback = feedback_on(DATA / "answers" / "unusual" / "a31.py", "find_tour")
    assert not feedback.passed and "start" not in feedback.cause


def test_new_code_is_shown_with_the_brackets_that_it_needs():
    code = Code("def f(a, b):\n    return a - b, b\n")
    needed, needless = (code.edit("name", n, "b + 1", "b + 1") for n in code.all(ast.Name)[1:])
    assert (code.as_typed(needed).other, code.as_typed(needless).other) == ("(b + 1)", "b + 1")


def test_of_a_chain_only_the_wrong_link_is_blamed(patient):
    feedback = feedback_on(DATA / "answers" / "blind31" / "a34.py", "walk_length")
    assert "`0 < accessibility` decides" in feedback.cause


@pytest.mark.parametrize(
    "file, name, cause",
    [
        ("a24", "nearest_first", "value-for-list"),
        ("a26", "horse_moves", "not-landed"),
        ("a25", "mirrored", "input-kept"),
    ],
)
def test_an_answer_of_the_wrong_form_is_named_without_an_edit(file, name, cause, monkeypatch):
    monkeypatch.setattr(repairs, "SECONDS", 0)
    assert feedback_on(DATA / "answers" / "unusual" / f"{file}.py", name).diagnosis.id == cause


def test_one_changed_name_comes_before_three(patient):
    assert feedback_on(DATA / "answers" / "blind36" / "a17.py", "teams").place[1] == 12


def test_false_is_not_advised_for_zero(patient):
    assert "`0`" in feedback_on(DATA / "answers" / "blind34" / "a32.py", "closed_numberings").cause


def test_only_the_student_s_own_variables_are_shown():
    feedback = feedback_on(DATA / "answers" / "blind35" / "a33.py", "mirrored")
    assert dict(feedback.evidence)["Values there"] == "row = 0, image_of = {}, col = 0"


def test_a_leftover_size_is_named(answer):
    source = "N = 5\n" + MOVES.replace(">= rows", ">= N").replace(">= cols", ">= N")
    assert "`N`" in answer("legal_moves", source).cause


def test_code_from_elsewhere_is_never_edited_or_blamed(answer, tmp_path, monkeypatch):
    (tmp_path / "given.py").write_text(
        "def inside(r, n):\n    return 0 <= r < n\n", encoding="utf-8"
    )
    monkeypatch.syspath_prepend(tmp_path)
    test = "not (inside(r, rows - 1) and inside(c, cols - 1))"
    source = "from given import inside\n" + MOVES.replace(
        "r < 0 or c < 0 or r >= rows or c >= cols", test
    )
    assert "given.py" not in answer("legal_moves", source).place[0]


def test_one_blank_filled_is_an_attempt(answer):
    source = "def to_path(grid):\n    step = grid[0][0]\n    return [(0, 0)][...]\n"
    feedback = answer("to_path", source)
    assert (feedback.status, feedback.diagnosis.id) == ("failed", "blank-left")
    assert answer("legal_moves", MOVES.replace("continue", "...")).status == "failed"


def test_other_parameters_are_pointed_out(answer):
    feedback = answer("find_tour", "def find_tour(row, col, step):\n    return step + 1\n")
    assert "`rows, cols, start`" in feedback.note and "step = (0, 0)" in feedback.note
    assert ("Values there", "step = (0, 0)") in feedback.evidence


def test_a_long_input_is_shown_with_its_last_square():
    text = str(check("is_closed", lambda tour: len(tour) < 30 and check_ends(tour)))
    assert ", ..., (" in text and ")])" in text


def test_a_dict_is_shown_in_the_order_that_made_it_fail():
    graph = {"b": ["a"], "a": [{"z": 1, "y": {}}]}
    assert brief(graph) == repr(graph) and brief(dict.fromkeys(range(99))).endswith(", ...}")


def check_ends(tour):
    return tour[0] in Board(9).neighbors(tour[-1])


def hoards(square, rows, cols):
    kept = []
    while True:
        kept.append([0] * 10**6)


def counts_up(k, cols):
    row = 0
    while k >= cols:
        k, row = k - cols, row + 1
    return row, cols - 1 - k if row % 2 else k


@pytest.mark.long
def test_memory_and_slowness_have_their_own_messages(monkeypatch):
    monkeypatch.setattr(repairs, "SECONDS", 0)
    assert check("legal_moves", hoards).diagnosis == stops.TOO_MUCH_MEMORY
    monkeypatch.setattr(checking, "SECONDS", 1)
    feedback = check("snake_square", counts_up)
    assert (feedback.status, feedback.diagnosis) == ("slow", stops.SLOW_ON_LARGE)
    assert "small" not in str(feedback) and slips.ENDLESS != feedback.diagnosis


@pytest.mark.parametrize("kind", [list, dict])
def test_a_collection_that_holds_itself_is_read_only_so_far(kind):
    held = kind()
    held.extend([held] * 500) if kind is list else held.update(dict.fromkeys(range(500), held))
    assert len(brief(held)) < 700 and "..." in brief(held)
    assert len(repr(plain(held))) < 10**7


NO_WORD_TO_BUILD_ON = """def all_words(letters, length):
    if length == 0:
        return []
    return [c + w for c in letters for w in all_words(letters, length - 1)]
"""
SAME_CALL_AGAIN = """def power(number, times):
    if times == 0:
        return 1
    return number * power(number, times)
"""


@pytest.mark.parametrize(
    "name, source, cause, line",
    [("all_words", NO_WORD_TO_BUILD_ON, "returned", 3), ("power", SAME_CALL_AGAIN, "runaway", 4)],
    ids=["empty base case", "runaway beside a clue"],
)
def test_a_faulty_recursion_is_shown_at_its_own_line(name, source, cause, line, tmp_path, patient):
    (path := tmp_path / "answer.py").write_text(source, encoding="utf-8")
    feedback = feedback_on(path, name)
    assert (feedback.diagnosis.id, feedback.place[1]) == (cause, line)
