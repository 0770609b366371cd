"""Python in the page. The `visit` fixture blocks, and fails on, any outside request."""

from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from knights.exercises import causes
from knights.exercises.bank import everything

from ..support import CHAPTERS, DATA, SITE, require

EXERCISES = everything()
MOVES = EXERCISES["legal_moves"]
PATIENCE = {"timeout": 90_000}


@pytest.fixture(autouse=True)
def pyodide(site):
    shipped = (SITE / "_live" / "pyodide" / "pyodide.mjs").exists()
    require(shipped, "The editors were not tested. They need npm when the book is built.")


def editor(page, name="legal_moves"):
    return page.locator(f'[data-exercise="{name}"]')


def submit(root, code=None, button="Check"):
    if code is not None:
        root.get_by_role("textbox").first.fill(code)
    root.get_by_role("button", name=button).click()
    return root.get_by_role("status")


def result(root, code=None, button="Check"):
    """Return whether it passed, and what the page says."""
    status = submit(root, code, button)
    expect(root.locator("[role=status][data-passed]")).to_be_visible(**PATIENCE)
    return {"true": True, "false": False}[status.get_attribute("data-passed")], status.inner_text()


@pytest.mark.parametrize("chapter", [path.stem for path in CHAPTERS])
def test_every_starter_fails_and_every_solution_passes(visit, chapter):
    roots = visit(chapter).locator("[data-exercise]").all()
    assert roots
    for root in roots:
        passed, text = result(root)
        assert not passed and "not attempted yet" in text, text
        passed, text = result(root, EXERCISES[root.get_attribute("data-exercise")].solution)
        assert passed, text


def test_wrong_answers_errors_and_printing(visit):
    page = visit("moves")
    root = editor(page)
    passed, text = result(root, MOVES.source({"0 <=": "0 <"}))
    assert not passed and str(causes.LOW_BOUND).replace("`", "") in text
    expect(root.get_by_role("img")).to_be_visible()
    assert "SyntaxError" in result(root, "def legal_moves(:")[1]
    assert "no function called legal_moves" in result(root, "x = 1")[1]
    assert (
        "line 2, in legal_moves: return 1 / 0"
        in result(root, "def legal_moves(s, r, c):\n    return 1 / 0")[1]
    )
    assert (
        "recursion never stops"
        in result(root, "def legal_moves(s, r, c):\n    return legal_moves(s, r, c)")[1]
    )
    evil = "<script>window.hit = 1</script><img src=x>"
    passed, text = result(
        root, f"print({evil!r})\n" + MOVES.source({"found = []": f"found = []; print({evil!r})"})
    )
    assert passed and text.count(evil) == 2 and root.locator("script, img").count() == 0


def test_endless_loops_are_stopped_and_the_next_check_works(visit):
    page = visit("moves")
    root = editor(page)
    swallowing = "def legal_moves(s, r, c):\n while 1:\n  try:\n   while r: pass\n  except: pass"
    assert "endless loop" in result(root, swallowing)[1]
    status = submit(root, "while True: pass")
    expect(root).to_contain_text("Running")
    assert status.get_attribute("data-passed") is None and status.inner_text() == ""
    root.get_by_role("button", name="Stop").click()
    expect(status).to_have_text("Stopped.")
    page.clock.install()
    submit(root)
    expect(root).to_contain_text("Running", **PATIENCE)
    page.clock.fast_forward(15_000)
    expect(status).to_have_text("Stopped after 15 seconds. It is slow, or a loop never ends.")
    assert result(root, MOVES.solution)[0]


def test_answers_survive_a_reload_and_show_in_progress(visit):
    page = visit("moves")
    assert result(editor(page), MOVES.solution)[0]
    editor(page, "square_name").get_by_role("textbox").fill("# 草稿")
    page.reload()
    box = editor(page).get_by_role("textbox")
    expect(box).to_have_value(MOVES.solution)
    expect(editor(page)).to_contain_text("Solved")
    editor(page).get_by_role("button", name="Reset").click()
    assert "Your code goes here" in box.input_value()
    editor(page).get_by_role("button", name="Undo reset").click()
    page.goto(urljoin(page.url, "progress.html"))
    expect(page.get_by_text(f"1 of {len(EXERCISES)} solved")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download my answers").click()
    text = download.value.path().read_text(encoding="utf-8")
    assert MOVES.solution.strip() in text and "# 草稿" in text


def test_version_1_storage_stays_readable(visit):
    page = visit("moves")
    page.evaluate("""localStorage['knights.v1.legal_moves'] = '{"code":"# mine","solved":true}';
        localStorage['knights.v1.square_name'] = 'damaged'""")
    page.reload()
    expect(editor(page).get_by_role("textbox")).to_have_value("# mine")
    assert "def square_name" in editor(page, "square_name").get_by_role("textbox").input_value()


def test_typing_indents_and_tab_is_no_trap(visit):
    page = visit("moves")
    box = editor(page).get_by_role("textbox")
    box.fill("")
    page.keyboard.type("if a:\nb\n")
    page.keyboard.press("Backspace")
    page.keyboard.type("c")
    expect(box).to_have_value("if a:\n    b\nc")
    page.keyboard.press("Tab")
    expect(box).to_have_value("if a:\n    b\n    c")
    page.keyboard.press("Shift+Tab")
    expect(box).to_have_value("if a:\n    b\nc")
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(editor(page).get_by_role("button", name="Check")).to_be_focused()


def test_reading_downloads_no_python(visit):
    page, requests = visit("moves"), []
    page.context.on("request", lambda request: requests.append(request.url))
    page.reload(wait_until="networkidle")
    assert requests and not [url for url in requests if "pyodide" in url or ".zip" in url]


def test_from_a_file_it_explains(visit):
    passed, text = result(editor(visit("moves", from_file=True)))
    assert not passed and "make serve" in text


def test_when_python_cannot_load_it_explains_and_can_try_again(visit):
    page = visit("moves")
    page.context.route("**/pyodide.mjs", lambda route: route.abort(), times=1)
    assert "could not be loaded" in result(editor(page))[1]
    visit.problems.clear()
    assert result(editor(page), MOVES.solution)[0]


def test_pasting_a_tour(visit):
    form = visit("check-your-program").locator("[data-live=paste]")

    def paste(name):
        return result(form, (DATA / "tours" / name).read_text(encoding="utf-8"))

    assert paste("box_drawing.txt")[0]
    assert "from 17 to 18" in paste("bad_one_jump.txt")[1]
    expect(form.get_by_role("img")).to_be_visible()
    assert '"Board size"' in paste("flat_grid.txt")[1]
    form.get_by_label("Board size").fill("4x5")
    assert paste("flat_grid.txt")[0]


def test_solving_any_board(visit):
    form = visit("giant-boards").locator("[data-live=solve]")
    assert "Open tour of the 13x17 board, from (6, 8)" in result(form, button="Solve")[1]
    form.get_by_label("Look up step").fill("1")
    passed, text = result(form, "1000000001", "Solve")
    assert passed and "Step 1: (6, 8)" in text and "top left" in text
    form.get_by_label("Closed").check()
    assert "changes colour" in result(form, button="Solve")[1]
    assert "a size such as" in result(form, "big", "Solve")[1]
