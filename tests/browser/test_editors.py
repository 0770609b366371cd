"""Python in the page. The `visit` fixture blocks, and fails on, any outside request."""

import pytest
from playwright.sync_api import expect

from knights.exercises import causes
from knights.exercises.bank import find

from ..support import DATA
from .cells import (
    PATIENCE,
    cell_with,
    code_of,
    exercise,
    outcome,
    press,
    result,
    unfold,
    until_running,
    write,
)

pytestmark = pytest.mark.usefixtures("pyodide")

MOVES = find("legal_moves")


def test_editing_a_function_changes_a_later_cell_and_restoring_undoes_that(visit):
    page = unfold(visit("backtracking"))
    extend, later = cell_with(page, "def extend("), cell_with(page, "Tour(small, path)")
    write(extend, code_of(extend).replace("== len(board)", "== 5"))
    assert "Unfinished tour of the 3x4 board: 5 of 12" in result(later)[1]
    expect(later).to_contain_text("with your changes to earlier cells")
    write(extend, "def extend(board, path, visited):\n    return 1 / 0")
    passed, text = result(later)
    assert not passed and "needs an earlier cell" in text and "ZeroDivisionError" in text
    expect(extend.locator(".kl-failing")).to_have_text("    return 1 / 0")
    expect(extend.locator(".cm-lineNumbers")).to_contain_text("2")
    press(page, "Restore the page")
    expect(later.get_by_role("img", name="Open tour")).to_be_visible()
    assert "Open tour" in result(later)[1]
    press(page, "Bring my changes back")
    assert "1 / 0" in code_of(extend)
    press(extend, "Restore")

    page = unfold(visit("search-costs"))
    replay = cell_with(page, "widgets.replay(")
    assert result(replay)[0]
    press(replay, "Forward")
    expect(replay.get_by_text("2 of 134: place (2, 1)")).to_be_visible()
    experiment = cell_with(page, "def depth_over_time")
    experiment.get_by_label("size").fill("6")
    expect(experiment.get_by_role("img", name="on 6x6")).to_be_visible(**PATIENCE)


def test_an_exercise_shares_the_chapters_names_and_names_mistakes(visit):
    page = visit("puzzle")
    root = exercise(page, "is_closed")
    assert result(root, "def is_closed(tour):\n    return is_knight_move(tour[0], tour[-1])")[0]
    assert root.get_by_role("status").get_attribute("data-passed") == "true"
    helper = cell_with(unfold(page), "in [(1, 2), (2, 1)]")
    write(helper, "def is_knight_move(a, b): return False")
    expect(root).to_contain_text("Press Check to confirm")
    press(helper, "Restore")
    expect(root).to_contain_text("✓ Solved")
    assert "SyntaxError" in result(root, "def is_closed(:")[1]
    assert "no function called is_closed" in result(root, "x = 1")[1]
    assert "line 2, in is_closed" in result(root, "def is_closed(t):\n    return 1 / 0")[1]
    expect(root.locator(".kl-failing")).to_have_text("    return 1 / 0")
    assert "Write the value in the code" in result(root, "def is_closed(t): input()")[1]
    straight = next(m for m in find("is_closed").mistakes if m.message == causes.STRAIGHT)
    assert "in a straight line" in result(root, find("is_closed").source(straight.edits))[1]
    evil = "<script>window.hit = 1</script><img src=x>"
    text = result(root, f"print({evil!r})\ndef is_closed(t): print({evil!r})")[1]
    assert text.count(evil) == 2 and root.locator("script, img").count() == 0
    assert "so it never stops" in result(root, "def is_closed(t): return is_closed(t)")[1]
    cached = "from functools import cache\n@cache\ndef f(n): return f(n + 1)\nf(0)"
    text = result(root, cached)[1]
    assert "RecursionError" in text and "RangeError" not in text
    visit.problems.clear()  # Pyodide logs the overflow


def test_a_long_run_shows_progress_and_after_stop_the_next_run_works(visit):
    page = unfold(visit("moves"))
    root, answer = cell_with(page, "neighbors((0, 1), 8)"), exercise(page)
    write(
        root,
        "print('begun')\nfrom knights import backtrack\nbacktrack(board, (0, 1), max_steps=10**9)",
    )
    press(root, "Run")
    expect(root).to_contain_text("of at most 1,000,000,000 placements", **PATIENCE)
    press(root, "Stop")
    assert outcome(root)[1].split() == ["begun", "Stopped."]
    press(root, "Restore")
    assert result(root) == (True, "[(2, 2), (1, 3), (2, 0)]")

    page.clock.install()
    write(answer, "while True: pass")
    press(answer, "Check")
    until_running(answer)
    page.wait_for_timeout(500)
    page.clock.fast_forward(15_000)
    assert outcome(answer) == (False, "Stopped after 14 seconds. It is slow, or a loop never ends.")


@pytest.mark.parametrize("rich", [True, False])
def test_typing_indents_and_tab_is_no_trap(visit, rich):
    page = visit("moves")
    if not rich:
        page.route("**/editor.js*", lambda route: route.fulfill(status=200, body=""))
    root, keys = exercise(page), page.keyboard
    starter = code_of(root)
    root.get_by_role("textbox").focus()
    expect(root.locator(".cm-content:focus" if rich else "textarea:focus")).to_be_visible()
    keys.press("Tab")
    expect(root.get_by_role("button", name="Check")).to_be_focused()
    assert code_of(root) == starter
    write(root, "")
    keys.type("if a:\nb = '马'\n")
    keys.press("Backspace")
    keys.type("c")
    assert code_of(root) == "if a:\n    b = '马'\nc"
    keys.press("Tab")
    assert code_of(root).endswith("\n    c")
    keys.press("Shift+Tab")
    assert code_of(root).endswith("\nc")
    for name, value in ("autocorrect", "off"), ("autocapitalize", "off"), ("spellcheck", "false"):
        expect(root.get_by_role("textbox", name="Your code")).to_have_attribute(name, value)
    keys.press("Escape")
    keys.press("Tab")
    expect(root.get_by_role("button", name="Check")).to_be_focused()


def test_an_input_method_composes_text_in_place(visit):
    page = visit("moves")
    root, devtools = exercise(page), page.context.new_cdp_session(page)
    write(root, "# ")
    expect(root.locator(".cm-content")).to_be_focused()
    for text in "m", "ma", "ma'ta":
        span = {"selectionStart": len(text), "selectionEnd": len(text)}
        devtools.send("Input.imeSetComposition", {"text": text, **span})
    devtools.send("Input.insertText", {"text": "马踏"})
    expect(root.get_by_role("textbox")).to_have_text("# 马踏")
    page.reload()
    assert code_of(root) == "# 马踏"


def test_reading_loads_neither_python_nor_the_editor_and_a_second_visit_downloads_nothing(visit):
    page, requests = visit("moves"), []
    page.context.on("request", lambda request: requests.append(request.url))
    page.reload(wait_until="networkidle")
    assert requests and not [u for u in requests if "pyodide" in u or ".zip" in u or "editor" in u]
    for expected in 6, 0:
        requests.clear()
        assert result(exercise(page), MOVES.solution)[0]
        assert len([url for url in requests if "/pyodide/" in url or ".zip" in url]) == expected
        page.reload()


def test_from_a_file_it_explains(visit):
    passed, text = result(exercise(visit("moves", from_file=True)))
    assert not passed and "make serve" in text


@pytest.mark.parametrize("damaged", [False, True])
def test_when_python_cannot_load_it_explains_and_can_try_again(visit, damaged):
    page = visit("moves")
    fail = (
        (lambda route: route.fulfill(body="Log in")) if damaged else (lambda route: route.abort())
    )
    page.context.route("**/*.wasm", fail, times=1)
    press(exercise(page), "Check")
    expect(exercise(page)).to_contain_text("could not be loaded", timeout=30_000)
    visit.problems.clear()
    assert "not attempted" in result(exercise(page))[1]


def test_pasting_a_tour(visit):
    form = visit("check-your-program").locator("[data-live=paste]")

    def paste(name):
        return result(form, (DATA / "tours" / name).read_text(encoding="utf-8"))

    assert paste("box_drawing.txt")[0]
    assert "from 17 to 18" in paste("bad_one_jump.txt")[1]
    expect(form.get_by_role("img")).to_be_visible()
    assert "All 4 tours are valid" in paste("../outputs/four_tours.txt")[1]
    assert '"Squares with no number"' in paste("../outputs/holes_as_dashes.txt")[1]
    form.get_by_role("combobox", name="Squares with no number").select_option("holes")
    assert paste("../outputs/holes_as_dashes.txt")[0]


def test_solving_any_board(visit):
    form = unfold(visit("giant-boards", width=375)).locator("[data-live=solve]")
    assert "Closed tour of the 8x8 board" in result(form, "8")[1]
    assert (
        result(form, "100x3")[0]
        and form.get_by_role("img", name="100x3").bounding_box()["width"] > 250
    )
    assert "unreachable" in result(form, "100x2")[1] and form.bounding_box()["height"] < 900
    form.get_by_label("Start").fill("6,8")
    form.get_by_label("Look up step").fill("1")
    passed, text = result(form, "1,000,000,001")
    assert passed and "Step 1: (6, 8)" in text and "top left" in text
    form.get_by_label("Closed").check()
    assert "changes colour" in result(form)[1]
    assert "a size such as" in result(form, "big")[1]


@pytest.mark.parametrize(
    "body, words",
    [
        ("while True: pass", "An endless loop"),
        ("while True:\n        try: 1 / 0\n        except: continue", "An endless loop"),
        ("found = []\n    while True: found.append([0] * 10**6)", "too much memory"),
        ("def more(n): return n and more(n - 1) + more(n - 1)\n    return more(90)", "too slow"),
        ("from knights import Board\n    return max(Board(10**6))", "too slow"),
    ],
)
def test_the_check_itself_stops_an_answer_that_runs_on(body, words, visit):
    seconds = 9 if "memory" in words else 1  # well inside the page's own limit, even when busy
    budgets = (
        "from knights.exercises import checking, repairs\n"
        f"checking.SECONDS, repairs.SECONDS = {seconds}, 0\n"
    )
    answer = exercise(unfold(visit("moves")))
    passed, text = result(answer, f"{budgets}def legal_moves(*given):\n    {body}")
    assert not passed and words in text, text
