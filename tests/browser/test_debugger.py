"""The debugger and the stepper, in the page and as a file."""

import pytest
from playwright.sync_api import expect

from knights import debug
from knights.exercises.bank import find

from ..watching import homework
from ..watching.awkward import CLASSIC, edited
from .cells import code_of, exercise, outcome, press, unfold, write


def verdict(form, program):
    write(form, program)
    press(form, "Debug")
    outcome(form)
    report = form.locator("[data-verdict]")
    return report.get_attribute("data-verdict"), report.get_attribute("data-cause") or None


@pytest.mark.usefixtures("pyodide")
def test_a_pasted_program_is_debugged_and_kept(visit):
    page = visit("debug-your-program")
    form = page.locator("[data-live=debug]")
    source = edited(CLASSIC, "N = 5", "N = int(input())\nprint('<b>x</b>')", "(-1, -2)", "(-1, -1)")
    assert verdict(form, source) == ("unknown", None)
    expect(form).to_contain_text('into "Input"')
    form.get_by_label("Input").fill("5")
    assert verdict(form, source) == ("faulty", "bad-move")
    expect(form.locator(".kl-failing")).to_contain_text("board[r][c] = step")
    expect(form.locator(".kw-report pre")).to_contain_text("<b>x</b>")
    assert verdict(form, "a = []\nwhile True:\n    a.append([1] * 10**6)") == ("unknown", None)
    assert verdict(form, "int main() {\n  return 0;\n}") == ("unknown", None)
    expect(form).to_contain_text("printf")
    assert verdict(form, "knight 1 0 0\nknight 2 2 1\nknight 3 0 0\n")[0] == "faulty"
    page.reload()
    assert code_of(form.locator(".kl-code")).startswith("knight 1 0 0")


@pytest.mark.usefixtures("pyodide")
def test_the_page_agrees_with_the_command(visit):
    form = visit("debug-your-program").locator("[data-live=debug]")
    for case in [*homework.cases("first"), *homework.cases("blind1")[:16]]:
        form.get_by_label("Input").fill(case.get("input", ""))
        found = verdict(form, case["path"].read_text(encoding="utf-8"))
        assert homework.is_right(case, dict(zip(["verdict", "cause"], found, strict=True))), case


@pytest.mark.usefixtures("pyodide")
def test_watch_steps_through_an_answer_and_is_no_check(visit):
    answer = exercise(unfold(visit("backtracking")), "find_tour")
    write(answer, find("find_tour").source({"visited.remove((r, c))": "pass"}))
    press(answer, "Watch")
    outcome(answer)
    expect(answer.locator("[data-cause=no-undo]")).to_be_visible()
    expect(answer.locator(".kw-code")).to_contain_text("def find_tour")
    assert answer.locator("[data-passed]").count() == 0


def test_the_replay_moves_all_its_parts_together(visit, tmp_path):
    path = tmp_path / "replay.html"
    path.write_text(debug(edited(CLASSIC, "(-1, -2)", "(-1, -1)")).page(), encoding="utf-8")
    page = visit("index", from_file=True)
    page.goto(path.as_uri())
    status, line = page.get_by_role("status"), page.locator(".kw-code [data-mark]")
    expect(status).to_contain_text("That breaks a rule. This is the fault.")
    press(page, "Go to the start")
    for _ in range(3):
        press(page, "Next move")
    expect(status).to_contain_text("Place step 2 on (4, 2).")
    expect(line).to_contain_text("board[r][c] = step")
    expect(page.locator(".kw-stack > div").first).to_contain_text("solve(x=2, y=1, step=2)")
    assert page.locator(".kw-step").all_inner_texts() == ["0", "1"]
    press(page, "Back")
    assert page.locator(".kw-step").all_inner_texts() == ["0"]
    press(page, "Go to the fault")
    expect(page.locator(".kw-cell[data-mark=fault]")).to_have_count(1)


def test_the_stepper_needs_no_board(visit):
    stepper = unfold(visit("recursion")).locator("[data-kind=stepper]").first
    for _ in range(40):
        press(stepper, "Forward")
    expect(stepper.get_by_role("status")).to_contain_text("returns 12.")
    assert stepper.locator(".kw-labelled g").count() == 4
