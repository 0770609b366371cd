"""No work is ever lost, and "Solved" describes the code on the screen."""

import json
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from knights.exercises.bank import everything

from ..support import SITE
from .cells import cell_with, code_of, exercise, outcome, press, result, until_running, write

pytestmark = pytest.mark.usefixtures("pyodide")

SOLUTION = everything()["legal_moves"].solution
MINE = "# 我的答案"


def earlier(root, label):
    root.get_by_label("Earlier versions").select_option(label=label)
    return code_of(root)


def go(page, name):
    page.goto(urljoin(page.url, f"{name}.html"))


@pytest.mark.parametrize("then", ["Control+z", "x", "reload", "reset again"])
def test_reset_can_always_be_undone(visit, then):
    page = visit("moves")
    root = exercise(page)
    write(root, MINE)
    expect(root.locator(".cm-content")).to_be_visible()
    press(root, "Reset")
    assert "Your code goes here" in code_of(root)
    if then == "reload":
        page.reload()
    elif then == "reset again":
        press(root, "Reset")
    else:
        root.get_by_role("textbox").press(then)
    press(root, "Undo reset")
    assert code_of(root) == MINE


def test_every_version_that_was_reset_is_kept(visit):
    root = exercise(visit("moves"))
    for code in MINE, "second = 2":
        write(root, code)
        press(root, "Reset")
    assert earlier(root, MINE) == MINE and earlier(root, "second = 2") == "second = 2"


def test_a_change_to_the_books_own_cell_is_kept_and_can_be_restored(visit):
    page = visit("moves")
    root = cell_with(page, "board.name((2, 3))")
    original = code_of(root)
    write(root, MINE)
    page.reload()
    expect(root).to_contain_text("from before your change")
    press(root, "Restore")
    page.reload()
    assert code_of(root) == original
    press(root, "Undo restore")
    assert code_of(root) == MINE


def test_a_double_click_on_stop_resets_nothing(visit):
    root = exercise(visit("moves"))
    write(root, "while True: pass")
    press(root, "Check")
    until_running(root)
    root.get_by_role("button", name="Stop").dblclick()
    assert outcome(root) == (False, "Stopped.") and code_of(root) == "while True: pass"


def test_a_reset_in_one_tab_cannot_undo_a_solution_from_another(visit):
    one = visit("moves")
    other = one.context.new_page()
    other.goto(one.url)
    write(exercise(one), MINE)
    press(exercise(one), "Reset")
    assert result(exercise(other), SOLUTION)[0]
    expect(exercise(one)).to_contain_text("✓ Solved")
    expect(exercise(one).get_by_role("button", name="Undo reset")).to_be_hidden()
    assert earlier(exercise(one), MINE) == MINE
    assert earlier(exercise(one), "The last answer that passed") == SOLUTION


def test_two_editions_on_one_host_keep_their_answers_apart(visit, site):
    page = visit("moves")
    write(exercise(page), MINE)
    first = page.url

    def serve(route):
        route.fulfill(path=SITE / route.request.url.partition("/other/")[2].partition("?")[0])

    page.route("**/other/**", serve)
    page.goto(first.replace(site, f"{site}/other"))
    assert "Your code goes here" in code_of(exercise(page))
    write(exercise(page), "other = 1")
    page.goto(first)
    assert code_of(exercise(page)) == MINE


def test_solved_describes_the_code_on_the_screen(visit):
    page = visit("moves")
    root = exercise(page)
    write(root, SOLUTION)
    press(root, "Check")
    write(root, "broken = (")  # while Python loads
    assert outcome(root)[0]
    expect(root).to_contain_text("from before your change")
    expect(root).not_to_contain_text("Solved")
    go(page, "progress")
    expect(page.get_by_text(f"1 of {len(everything())} solved")).to_be_visible()
    with page.expect_download() as download:
        press(page, "Download my answers")
    text = download.value.path().read_text(encoding="utf-8")
    assert "(not solved yet)\nbroken = (" in text and f"that passed)\n{SOLUTION}" in text
    page.go_back()
    assert earlier(root, "The last answer that passed") == SOLUTION
    expect(root).to_contain_text("✓ Solved")


def test_a_reset_while_python_loads_does_not_mark_the_starter_solved(visit):
    root = exercise(visit("moves"))
    write(root, SOLUTION)
    press(root, "Check")
    press(root, "Reset")
    assert "not attempted" in result(root)[1]
    expect(root).not_to_contain_text("Solved")
    press(root, "Undo reset")
    assert code_of(root) == SOLUTION


def test_answers_from_the_first_release_open(visit):
    page, stored = visit("moves"), '{"code":"# mine","solved":true}'
    page.evaluate(f"localStorage['knights.v1.legal_moves'] = '{stored}'")
    page.evaluate("localStorage['knights.v1.square_name'] = 'damaged'")
    page.reload()
    root = exercise(page)
    assert code_of(root) == "# mine" and "def square_name" in code_of(exercise(page, "square_name"))
    expect(root).to_contain_text("Solved at some point. Press Check")
    press(root, "Reset")
    page.reload()
    assert "Your code goes here" in code_of(root)
    assert page.evaluate("localStorage['knights.v1.legal_moves']") == stored


def test_without_storage_it_says_so_and_reset_can_still_be_undone(visit):
    page = visit("moves")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    root = exercise(page)
    write(root, MINE)
    expect(root).to_contain_text("not saving your work")
    press(root, "Reset")
    press(root, "Undo reset")
    assert code_of(root) == MINE


def load(page, content):
    with page.expect_file_chooser() as chooser:
        press(page, "Load progress")
    chooser.value.set_files({"name": "<b>.json", "mimeType": "application/json", "buffer": content})
    return expect(page.locator("[data-live=progress]").get_by_role("status"))


def test_progress_moves_to_another_device_and_replaces_nothing(visit):
    home, school = visit("moves"), visit("moves")
    home.evaluate("""localStorage['knights.v1.square_name'] = '{"code":"# old","solved":true}'""")
    write(exercise(home), MINE)
    write(exercise(school), "school = 1")
    go(home, "progress")
    with home.expect_download() as download:
        press(home, "Save my progress")
    saved = download.value.path().read_bytes()
    go(school, "progress")
    newer = json.dumps(json.loads(saved) | {"version": 99}).encode()
    for content, words in (saved[:-9], "damaged"), (newer, "newer edition"), (b"[]", "damaged"):
        load(school, content).to_contain_text(words)
    load(school, saved.decode().encode("utf-16")).to_contain_text("Loaded <b>.json")
    expect(school.get_by_text(f"1 of {len(everything())} solved")).to_be_visible()
    school.go_back()
    assert code_of(exercise(school, "square_name")) == "# old" and code_of(exercise(school)) == MINE
    assert earlier(exercise(school), "school = 1") == "school = 1"
