"""Doing an assignment with only a browser."""

import json

import pytest
from playwright.sync_api import expect

from knights.classroom.assignments import grade_id
from knights.cli import main

from ..classwork import ASSIGNMENTS, gradebook, solved, table
from .cells import cell_with, code_of, press, result, write

pytestmark = pytest.mark.usefixtures("pyodide")


def open_file(page, path):
    with page.expect_file_chooser() as chooser:
        press(page, "Open an assignment")
    chooser.value.set_files(path)
    expect(page.locator("[data-part=result]")).to_contain_text(path.name)


def save(page, path):
    with page.expect_download() as download:
        press(page, "Save for handing in")
    download.value.save_as(path)
    return path


@pytest.fixture
def handouts(tmp_path):
    assert main(["handout", str(tmp_path / "handouts")]) == 0
    return tmp_path / "handouts"


@pytest.mark.parametrize("name", ["assignment2", "assignment5"])
def test_a_handout_that_is_done_in_the_page_gets_full_marks(visit, handouts, tmp_path, name):
    page = visit("assignment")
    open_file(page, handouts / f"{name}.ipynb")
    expect(page.locator("[data-part=desk] h2")).to_contain_text("Assignment")
    checks = page.locator("[data-cell]", has_text="Case(")
    passed, said = result(checks.first)
    assert not passed and " yet." in said and "Line" not in said
    answers = {grade_id(cell): cell["source"] for cell in solved(name)["cells"]}
    for question in ASSIGNMENTS[name].questions:
        write(cell_with(page, question.name), answers[question.name])
    for box in page.get_by_label("Your written answer").all():
        box.fill("因为 it cuts off\nevery tour")
    page.reload()
    expect(checks).to_have_count(3)
    for check in checks.all():
        passed, said = result(check)
        assert passed and "passed, on all" in said, said
    save(page, tmp_path / "in" / "ada" / "work.ipynb")
    assert main(["grade", str(tmp_path / "in"), "--out", str(tmp_path / "out")]) == 0
    row = gradebook(tmp_path / "out")["ada"]
    assert (row["score"], row["status"]) == (row["max_score"], "ok")
    written = [row["answer"] for row in table(tmp_path / "out" / "marks.csv")]
    assert written == ["因为 it cuts off\nevery tour"] * len(ASSIGNMENTS[name].written)


def test_opening_a_file_loses_no_work(visit, handouts, tmp_path):
    page = visit("assignment")
    answer = page.locator("[data-cell]").nth(1)
    open_file(page, handouts / "assignment1.ipynb")
    write(answer, "first = 1")
    saved = save(page, tmp_path / "saved.ipynb")
    expect(page.locator("[data-part=saved]")).to_contain_text("no answer yet: 3")
    write(answer, "second = 2")
    open_file(page, saved)
    assert code_of(answer) == "first = 1"
    (tmp_path / "notes.ipynb").write_bytes(b"{")
    open_file(page, tmp_path / "notes.ipynb")
    expect(page.locator("[data-part=result]")).to_contain_text("Nothing was opened")
    open_file(page, handouts / "assignment1.ipynb")
    assert code_of(answer) == "second = 2"


def test_a_files_text_stays_text(visit, tmp_path):
    notebook = solved()
    notebook["cells"][0]["source"] = "<img src=x onerror=alert(1)> ![a](https://x.invalid/a.png)"
    (tmp_path / "a.ipynb").write_text(json.dumps(notebook), encoding="utf-8")
    page = visit("assignment")
    open_file(page, tmp_path / "a.ipynb")
    expect(page.locator("[data-part=desk]")).to_contain_text("<img src=x")
    assert page.locator("[data-part=desk] img").count() == 0
